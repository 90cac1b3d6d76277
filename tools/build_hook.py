"""Hatchling's hook: every wheel, editable or not, is built from fresh compiled resources."""

import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileResources(BuildHookInterface):  # type: ignore[type-arg]  # varies by version
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        command = [sys.executable, "-B", "-m", "tools.compile_resources"]
        subprocess.run(command, cwd=self.root, check=True)
