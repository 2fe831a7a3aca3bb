from tests.app.at_the_table import AtTheTable


def test_the_lobby_leads_to_the_notebooks_beside_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "start.ipynb").touch()
    (tmp_path / "explore.ipynb").touch()
    user = AtTheTable().open_page(notebook='year "9"/play.ipynb', base_url="/user/ana/")
    assert 'href="/user/ana/lab/tree/year%20%229%22/start.ipynb"' in user.markup()
    assert ">Explorer</a>" in user.markup()
    assert "Workshop: run dg.workshop()" in user.words()


def test_the_app_leaves_that_to_its_menu():
    assert "Workshop" not in AtTheTable().open_page(in_app=True).words()
