"""Getting the module into Foundry: its manifest, its zip, and Foundry's data folder."""

import io
import json
import os
import shutil
import sys
import zipfile
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from .assets import COMMAND, MODULE, module_files
from .errors import BadInput
from .redirection import private_copy


def manifest(origin: str = "") -> bytes:
    """Foundry's server fetches these addresses, so they have to be absolute."""
    fields = json.loads((MODULE / "module.json").read_bytes())
    if origin:
        fields |= {"manifest": f"{origin}/module.json", "download": f"{origin}/overbear.zip"}
    return json.dumps(fields, indent=2).encode()


@lru_cache(maxsize=1)
def module_zip(origin: str = "") -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, path in module_files().items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # A host may unpack it as another user.
            body = manifest(origin) if name == "module.json" else path.read_bytes()
            archive.writestr(entry, body, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def usual_folders(platform: str, environment: Mapping[str, str], home: Path) -> list[Path]:
    """Where Foundry keeps its user data unless it is told otherwise."""
    if platform == "win32":
        bases = [Path(environment.get("LOCALAPPDATA") or home / "AppData" / "Local")]
    elif platform == "darwin":
        bases = [home / "Library" / "Application Support"]
    else:
        bases = [
            Path(environment.get("XDG_DATA_HOME") or home / ".local" / "share"),
            home,
            Path("/local"),
        ]
    told = environment.get("FOUNDRY_VTT_DATA_PATH")
    return [
        *([Path(told)] if told else []),
        *(base / "FoundryVTT" for base in bases),
        home / "foundrydata",
    ]


def _as_configured(folder: Path) -> Path:
    """A data folder that has been moved leaves its new path in the old one's options."""
    try:
        return Path(json.loads((folder / "Config" / "options.json").read_bytes())["dataPath"])
    except (OSError, ValueError, LookupError, TypeError):
        return folder


def modules_folder(given: Path | None) -> Path:
    """The user data folder may be given, or its Data, or that one's modules."""
    given = given and given.expanduser().resolve()  # Windows' shells leave a ~ as it is.
    if given and given.name.casefold() == "modules" and given.is_dir():
        return given
    if given and given.name.casefold() == "data" and (given / "modules").is_dir():
        return given / "modules"
    tried = [given] if given else usual_folders(sys.platform, os.environ, Path.home())
    for folder in tried:
        for root in (folder, _as_configured(folder)) if given else (_as_configured(folder), folder):
            if (root / "Data").is_dir():
                return root / "Data" / "modules"
    raise BadInput(
        f"No Foundry data folder in {', '.join(map(str, tried))}. Give the User Data Path from"
        f" Foundry's setup screen: {COMMAND} install-module PATH"
    )


def install(modules: Path) -> Path:
    """Write the new copy beside the old one, and swap the two only once the new one is whole."""
    target, draft, old = (modules / name for name in ("overbear", ".overbear-new", ".overbear-old"))
    if target.is_symlink() or (target.exists() and not _is_replaceable(target)):
        raise BadInput(f"{target} is not an installed module. Move it away, and try again.")
    _tidy(target, draft, old)  # An earlier run may have been killed at any point.
    try:
        draft.mkdir(parents=True)
        for name, path in module_files().items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, draft / name)
        if private_copy(draft / "module.json"):
            raise BadInput(
                f"Windows hides from Foundry what this Python writes in {modules}, because it is"
                " from the Microsoft Store. Nothing was installed. Start Overbear, and give"
                " Foundry the manifest address that it prints."
            )
        if target.exists():
            target.rename(old)  # On Windows this fails whole if a file is in use; deleting may not.
        draft.rename(target)
    finally:
        _tidy(target, draft, old)
    return target


def _tidy(target: Path, draft: Path, old: Path) -> None:
    """Put the old copy back unless a new one has taken its place, and remove what is left over."""
    if old.exists() and not target.exists():
        old.rename(target)
    for leftover in (draft, old):
        shutil.rmtree(leftover, ignore_errors=True)


def _is_replaceable(folder: Path) -> bool:
    """An earlier copy, or nothing; but not somebody's checkout."""
    names = {path.name for path in folder.iterdir()} if folder.is_dir() else None
    return names is not None and (not names or ("module.json" in names and ".git" not in names))
