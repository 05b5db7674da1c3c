"""The Banker's sheet at a real table."""

from tests.door import Client, attribute


def tracking():
    client = Client("night", "mobopoly")
    client.act("set", path=["players"], value=3)
    for seat, name in enumerate(("Ann", "Bob", "Cy")):
        client.act("set", path=["names", seat], value=name)
    client.press("Track")
    return client


def test_entered_incomes_need_no_pay_chart():
    client = tracking()
    client.act("set", path=["accounts", 0, "income"], value="1,250")
    client.act("set", path=["accounts", 2, "income"], value="75")
    assert "$1,325" in client.text
    assert "stand-in" not in client.text
    client.act("perform", flag="knock-out", value="0")
    assert "$75" in client.text


def test_counted_sites_are_paid_by_the_chart_that_the_table_has_copied():
    client = tracking()
    client.press("Counting sites")
    client.act("set", path=["chart", 0, "sites", 1], value="5")
    assert "$1,000" in client.text
    assert "This pay chart has figures of ours" in client.text
    client.act("set", path=["chart", 0, "pay"], value="0 0 300 600 1000 2000")
    client.act("set", path=["chart", 0, "sites", 1], value="4")
    assert "$600" in client.text
    assert "pay for Casino" in client.text
    client.act("set", path=["chart", 0, "sites", 0], value="3")
    assert "only 6 sites of Bootlegging" in client.text


def test_the_final_count_adds_thugs_to_cash_and_leaves_out_the_dead():
    client = tracking()
    client.press("Final count")
    for seat, (cash, thugs) in enumerate([(1500, 3), (1200, 7)]):
        client.act("set", path=["accounts", seat, "cash"], value=cash)
        client.act("set", path=["accounts", seat, "thugs"], value=thugs)
    client.act("perform", flag="knock-out", value="2")
    assert "Bob leads with $1,900." in client.text
    client.act("set", path=["accounts", 0, "thugs"], value=4)
    assert "Ann and Bob tie on $1,900." in client.text
    client.act("perform", flag="knock-out", value="1")
    assert "Ann has the last Boss, and wins." in client.text


def test_a_paused_clock_keeps_the_time_that_is_left(monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1000)
    client = tracking()
    client.press("Start clock")
    assert attribute(client.html, "data-until") == ["4600"]
    monkeypatch.setattr("time.time", lambda: 1095)
    client.press("Pause")
    assert "58:25" in client.text
    monkeypatch.setattr("time.time", lambda: 5000)
    client.press("Resume")
    assert attribute(client.html, "data-until") == ["8505"]
