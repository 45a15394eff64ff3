import re
import sys

from guide import GUIDE, code_of
from support import EXAMPLES, HTTP, ROOT, succeed


def test_its_shell_code_runs_as_printed(server, tmp_path):
    script = "".join(code_of("sh")).replace("http://127.0.0.1:8080", server.url)
    printed = succeed("bash", "-euo", "pipefail", "-c", script, cwd=tmp_path)
    expected = (
        r"I (won|lost)\n"
        r"I won\n"
        r'\{"id":"[\w-]+","moves":\d+\}\n'
        r'\{"id":"[\w-]+","moves":49\}\n'
    )
    assert re.fullmatch(expected, printed), printed
    succeed(sys.executable, EXAMPLES / "verify.py", tmp_path / "record.json")


def test_its_typescript_bot_is_the_example_that_is_tested():
    def without_comments(code):
        return re.sub(r"(^| )// .*", "", code).strip()

    [printed] = code_of("ts")
    assert without_comments(printed) == without_comments((EXAMPLES / "bot.ts").read_text())


def test_its_links_lead_somewhere():
    for link in re.findall(r"\]\(([^)#]+)", GUIDE.read_text()):
        assert (GUIDE.parent / link).exists(), link


def test_pandas_reads_the_csv_as_the_page_on_history_says(player, tmp_path):
    game = player.finished_game()
    export = HTTP.get(f"{player.url}/v1/me/records?format=csv", headers=player.headers)
    (tmp_path / "games.csv").write_bytes(export.content)
    page = (ROOT / "docs" / "history.md").read_text()
    code = page.split("```python\n")[1].split("```")[0] + "print(games.finished_at.dt.year[0])"

    printed = succeed(sys.executable, "-c", code, cwd=tmp_path).split()
    seat = game["seats"][0]
    assert printed[1:3] == [seat["user"]["username"], f"{seat['score']:.1f}"]
    assert printed[-1] == game["finished_at"][:4]
