"""What the documented commands leave in a checkout cannot be committed by mistake."""

import shutil
import subprocess
from pathlib import Path

LEFT = """
    daystart.db daystart.db-wal daystart.db-shm daystart.secrets.json site.secrets.json
    .daystart.secrets.json.x1y2.partial backup-2030-01-07.db .move.db.x1y2.partial-journal
    cb-sheet.txt cb-sheet-2.txt game.txt players.txt roles.txt page1.html page1_files/a.css
    venues.toml .venv-site/made-from
"""
KEPT = "pyproject.toml locks/site.txt training/talk.txt src/daystart/web/templates/base.html"


def test_git_ignores_secrets_backups_and_sheets_but_no_source(tmp_path):
    shutil.copy(Path(__file__).parents[1] / ".gitignore", tmp_path)
    subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
    command = ["git", "check-ignore", *LEFT.split(), *KEPT.split()]
    ignored = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert ignored.stdout.split() == LEFT.split()
