"""What Explorer shows on an executable's Details page. This module loads only on Windows."""

import re

from PyInstaller.utils.win32 import versioninfo as info

ENGLISH, UNICODE = 0x0409, 0x04B0


def version_resource(title: str, version: str) -> object:
    numbers = (*map(int, re.findall(r"\d+", version)[:3]), 0)
    strings = {
        "FileDescription": title,
        "FileVersion": version,
        "ProductName": title,
        "ProductVersion": version,
    }
    table = info.StringTable(f"{ENGLISH:04X}{UNICODE:04X}", [info.StringStruct(*s) for s in strings.items()])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [ENGLISH, UNICODE])]),
        ],
    )
