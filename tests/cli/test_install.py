import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

from tests.support.servers import Process, environment

ROOT = Path(__file__).parents[2]


def test_a_wheel_holds_every_file_and_serves_the_site(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        packed = set(archive.namelist())
        archive.extractall(tmp_path / "installed")
    source = {
        path.relative_to(ROOT / "src").as_posix()
        for path in (ROOT / "src/daystart").rglob("[!.]*.*")
        if "__pycache__" not in path.parts
    }
    assert {".html", ".css", ".js", ".toml"} <= {Path(name).suffix for name in source}
    assert "daystart/store/migrations/versions/format_1.py" in source
    assert source <= packed

    from_the_wheel = "import daystart.cli as cli; assert 'installed' in cli.__file__; cli.main()"
    settings = environment(PYTHONPATH=str(tmp_path / "installed"))
    server = Process("--port", 0, program=("-c", from_the_wheel), env=settings, cwd=tmp_path)
    with closing(server):
        assert "Daystart" in server.ready().world.client.get("/").raise_for_status().text
    assert (tmp_path / "daystart.db").exists()
