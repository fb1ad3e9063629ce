"""Install what the checks need into .venv and node_modules, and run them all.

    python3 scripts/check.py               every step but real-d35e
    python3 scripts/check.py mypy pytest   only those
    python3 scripts/check.py --install     none: it only installs
    OVERBEAR_D35E=FOLDER python3 scripts/check.py real-d35e    see docs/testing.md

It needs Python 3.11 or later, and Node. It imports nothing but the standard library.
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
TOOLS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = str(TOOLS / "python")
NODE_TOOLS = ROOT / "node_modules" / ".bin"
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

TSC = ("tsc", "--singleThreaded", "--project")  # Its threads would each check Foundry's typings.
WEB_FILES = ("**/*.{js,ts,css,html}", "foundry-module/**/*.json")
MODULE_TESTS = sorted(map(str, ROOT.glob("tests/module/**/*.test.js")))
STEPS = {
    "ruff": (PYTHON, "-m", "ruff", "check", "."),
    "ruff-format": (PYTHON, "-m", "ruff", "format", "--check", "."),
    "eslint": ("eslint", "--max-warnings=0", "."),
    "prettier": ("prettier", "--check", *WEB_FILES),
    "mypy": (PYTHON, "-m", "mypy", "--strict"),
    "tsc-module": (*TSC, "foundry-module"),
    "tsc-practice": (*TSC, "foundry-module/practice"),
    "protocol-types": (PYTHON, "scripts/protocol_types.py", "--check"),
    "imports": (str(TOOLS / "lint-imports"),),
    "node-test": ("node", "--test", "--test-reporter=spec", *MODULE_TESTS),
    "pytest": (PYTHON, "-m", "pytest", "--lean", "-n", "3"),  # A browser test often waits.
    "real-d35e": (PYTHON, "-m", "pytest", "-n", "2", "tests/real_d35e"),
}
ORDINARY_STEPS = [name for name in STEPS if name != "real-d35e"]
SUITES = ("pytest", "real-d35e")


def run(program: str, *arguments: str, quietly: bool = False) -> subprocess.CompletedProcess[bytes]:
    # On Windows, npm and the tools that it installs are .cmd files.
    found = shutil.which(program, path=NODE_TOOLS) or shutil.which(program) or program
    output, errors = (subprocess.PIPE, subprocess.STDOUT) if quietly else (None, None)
    return subprocess.run([found, *arguments], cwd=ROOT, stdout=output, stderr=errors, check=False)


def succeeds(title: str, program: str, *arguments: str) -> bool:
    print(f"\n== {title}", flush=True)
    return run(program, *arguments).returncode == 0


def failing_steps(names: list[str]) -> list[str]:
    """The suites print as they go. The short steps run beside them, and print afterwards."""
    with ThreadPoolExecutor(2) as pool:
        beside = {
            name: pool.submit(run, *STEPS[name], quietly=True)
            for name in names
            if name not in SUITES
        }
        failed = [name for name in names if name in SUITES and not succeeds(name, *STEPS[name])]
        for name, running in beside.items():
            finished = running.result()
            print(f"\n== {name}", flush=True)
            sys.stdout.buffer.write(finished.stdout)
            if finished.returncode != 0:
                failed.append(name)
    return failed


def install(recipe: str, folder: Path, *command: str) -> None:
    """Unless the folder was filled from this very recipe."""
    stamp = folder / ".installed-from"
    digest = hashlib.sha256((ROOT / recipe).read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        if not succeeds(f"installing from {recipe}", *command):
            sys.exit(f"What {recipe} lists could not be installed.")
        stamp.write_text(digest)


def install_python_tools() -> None:
    if not any(TOOLS.glob("pip*")) and not succeeds(
        "making .venv", sys.executable, "-m", "venv", str(VENV)
    ):
        sys.exit("Python could not make .venv. On Debian and Ubuntu, install python3-venv.")
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    install("pyproject.toml", VENV, *pip, "--no-compile", "--editable", ".[test]")


def install_node_tools() -> None:
    install("package.json", ROOT / "node_modules", "npm", "install", "--no-audit", "--no-fund")


def install_tools() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - This is what tells the user of an older one.
        sys.exit("Overbear needs Python 3.11 or later.")
    if not shutil.which("npm"):
        sys.exit("The checks need Node and npm: https://nodejs.org")
    with ThreadPoolExecutor() as pool:
        for installing in [pool.submit(install_python_tools), pool.submit(install_node_tools)]:
            installing.result()


def provide_chromium() -> bool:
    """The browser tests use the one that OVERBEAR_CHROMIUM names, or else Playwright's own."""
    on_path = (path for name in BROWSERS if (path := shutil.which(name)))
    if found := os.environ.get("OVERBEAR_CHROMIUM") or next(on_path, None):
        os.environ["OVERBEAR_CHROMIUM"] = found
        return True
    if succeeds("downloading Chromium", PYTHON, "-m", "playwright", "install", "chromium"):
        return True
    print("Install Chromium or Chrome, and put it on PATH or name it in OVERBEAR_CHROMIUM.")
    return False


def require_d35e() -> None:
    """Stop unless OVERBEAR_D35E names a source folder of the system D35E."""
    if not (given := os.environ.get("OVERBEAR_D35E")):
        sys.exit("real-d35e needs OVERBEAR_D35E to name a folder of D35E. See docs/testing.md.")
    folder = Path(given).resolve()
    try:
        found = json.loads((folder / "system.json").read_text(encoding="utf-8"))["id"]
    except (OSError, ValueError, LookupError, TypeError):
        sys.exit(f"{folder} is not a game system: it has no system.json with an id.")
    if found != "D35E":
        sys.exit(f"{folder} holds the system {found!r}, not D35E.")
    if not (folder / "source").is_dir():
        sys.exit(f"{folder} lacks source/, where D35E keeps its compendia as JSON.")
    os.environ["OVERBEAR_D35E"] = str(folder)


def main(asked: list[str]) -> None:
    names = asked or ORDINARY_STEPS
    if unknown := [name for name in names if name not in STEPS]:
        sys.exit(f"No step called {unknown[0]}. The steps are: {', '.join(STEPS)}.")
    if "real-d35e" in names:
        require_d35e()
    os.environ["PYTHONUTF8"] = "1"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # The tests start the daemon hundreds of times.
    install_tools()
    needs_browser = any(name in SUITES for name in names)
    failed = ["chromium"] if needs_browser and not provide_chromium() else []
    failed += failing_steps(names)
    if not asked:
        print("\nLeft out: real-d35e, which needs a folder of D35E. See docs/testing.md.")
    if failed:
        sys.stdout.flush()
        sys.exit(f"\nFailed: {', '.join(failed)}")
    print("\nEvery step passed.")


if __name__ == "__main__":
    if sys.argv[1:] == ["--install"]:
        install_tools()
    else:
        main(sys.argv[1:])
