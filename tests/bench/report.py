"""Markdown tables, printed row by row as they are measured."""


def table(title, *columns):
    print(f"\n### {title}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}", flush=True)


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def p95(values):
    return sorted(values)[int(0.95 * (len(values) - 1) + 0.5)]
