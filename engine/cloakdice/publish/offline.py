"""The service worker, which lets the whole site work with no network after one visit."""

import json
from pathlib import Path

from cloakdice.publish import toolchain
from cloakdice.publish.project import Project, files

NOT_STORED = ("sitemap.xml", "sitemap.xml.gz", "404.html")


def write(project: Project, site: Path, version: str) -> None:
    paths = [file.relative_to(site).as_posix() for file in files(site) if file.name not in NOT_STORED]
    edition = {"version": version, "paths": [path.removesuffix("index.html") for path in paths]}
    job = {"site": str(project.site), "out": str(site), "edition": edition}
    toolchain.run_tool(project, "bundle.cjs", json.dumps(job))
