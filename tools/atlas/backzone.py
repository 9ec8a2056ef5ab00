#!/usr/bin/env python3
"""Writes crates/sky/data/backzone.bin. That folder's README says how to run it, and what the file holds."""

import struct
import sys
from pathlib import Path

TARGET = Path(__file__).resolve().parents[2] / "crates/sky/data/backzone.bin"
folder = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/zoneinfo")


def zones(table):
    lines = (folder / table).read_text(encoding="utf-8").splitlines()
    return {line.split("\t")[2] for line in lines if not line.startswith("#")}


if (folder / "Europe/Oslo").read_bytes() == (folder / "Europe/Berlin").read_bytes():
    sys.exit(f"{folder} was built without backzone")

merged = sorted(zones("zone.tab") - zones("zone1970.tab"))
with TARGET.open("wb") as target:
    for name in merged:
        for field in [name.encode(), (folder / name).read_bytes()]:
            target.write(struct.pack(">H", len(field)) + field)
print(f"{len(merged)} zones, {TARGET.stat().st_size} bytes")
