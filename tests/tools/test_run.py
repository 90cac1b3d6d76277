import ast
import io
import subprocess
import sys
from pathlib import Path

import pytest

from tools import run


class Machine:
    """Records set-up commands in place of running them."""

    def __init__(self, root):
        self.root = root
        self.commands = []
        self.failing = None

    def succeeds(self, command, folder=None):
        line = " ".join(command)
        self.commands.append(line)
        if self.failing and self.failing in line:
            return False
        if "-m venv" in line:
            python = run.Environment(self.root).python
            python.parent.mkdir(parents=True, exist_ok=True)
            python.touch()
            python.with_name("pip3").touch()
        if "compile_resources" in line:
            (self.root / "resources/compiled/glosses.bin").touch()
        return True

    def prepare(self, development=False, **options):
        """The modules that one start runs."""
        self.commands.clear()
        run.Environment(self.root).prepare(development=development, **options)
        return [line.split(" -m ")[1].split()[0] for line in self.commands if " -m " in line]


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def machine(tmp_path, monkeypatch):
    root = tmp_path / "checkout"
    for folder in ("resources/words", "resources/compiled", "tools/glosses"):
        (root / folder).mkdir(parents=True)
    for name in ("pyproject.toml", "resources/words/a.txt", "tools/glosses/a.py"):
        (root / name).write_text("first")
    machine = Machine(root)
    monkeypatch.setattr(run, "succeeds", machine.succeeds)
    monkeypatch.setattr(run, "has_module", lambda name: True)
    monkeypatch.setattr(run, "is_root", lambda: False)
    monkeypatch.setattr(run.shutil, "which", lambda name: name)
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    return machine


def test_the_first_start_sets_up_and_the_second_does_nothing(machine):
    assert machine.prepare() == ["venv", "pip", "tools.compile_resources"]
    assert machine.prepare() == []


def test_development_tools_are_installed_only_when_wanted(machine):
    machine.prepare()
    assert machine.commands[1].endswith(".[compile]")
    assert machine.prepare(development=True) == ["pip"]
    assert machine.commands[0].endswith(".[dev]")
    assert machine.prepare(development=True) == machine.prepare() == []


def test_a_release_is_built_with_the_pinned_versions_whatever_was_installed(machine):
    machine.prepare(development=True)
    assert "--constraint" not in machine.commands[1]
    assert machine.prepare(development=True, release=True) == ["pip"]
    assert f"--constraint {run.CONSTRAINTS}" in machine.commands[0]
    assert machine.prepare(development=True) == []


@pytest.mark.parametrize(
    ("changed", "step"),
    [
        ("pyproject.toml", "pip"),
        ("resources/words/a.txt", "tools.compile_resources"),
        ("tools/glosses/a.py", "tools.compile_resources"),
    ],
)
def test_a_change_repeats_only_its_step(machine, changed, step):
    machine.prepare(development=True)
    (machine.root / changed).write_text("other")
    assert machine.prepare() == [step]


def test_a_deleted_compiled_file_is_made_again(machine):
    machine.prepare()
    (machine.root / "resources/compiled/glosses.bin").unlink()
    assert machine.prepare() == ["tools.compile_resources"]


def test_a_moved_checkout_is_installed_again(machine):
    machine.prepare()
    machine.root = machine.root.rename(machine.root.with_name("moved"))
    assert "pip" in machine.prepare()


def test_a_failed_installation_is_tried_again(machine):
    machine.failing = "pip install"
    with pytest.raises(run.SetupError, match="installation failed"):
        machine.prepare()
    machine.failing = None
    assert machine.prepare() == ["pip", "tools.compile_resources"]


def test_an_environment_without_pip_gets_it(machine):
    python = run.Environment(machine.root).python
    python.parent.mkdir(parents=True)
    python.touch()
    assert machine.prepare()[:2] == ["ensurepip", "pip"]


def test_a_missing_venv_module_is_named_or_installed(machine, monkeypatch):
    monkeypatch.setattr(run, "has_module", lambda name: False)
    with pytest.raises(run.SetupError, match=r"Install python3\.\d+-venv"):
        machine.prepare()
    assert not (machine.root / ".venv").exists()
    monkeypatch.setattr(run, "is_root", lambda: True)
    assert "venv" in machine.prepare()
    assert machine.commands[1].endswith("-venv")


@pytest.mark.parametrize(("prefix", "packages"), [("/usr", 1), ("/opt/python", 0)])
def test_only_the_systems_python_gets_its_library_for_freezing(
    machine, monkeypatch, prefix, packages
):
    monkeypatch.setattr(run, "is_root", lambda: True)
    monkeypatch.setattr(run, "can_load", lambda name: False)
    monkeypatch.setattr(sys, "base_prefix", prefix)
    run.provide_packaging_tools()
    assert sum(line.endswith(f" lib{run.PYTHON}") for line in machine.commands) == packages


@pytest.fixture
def lacking_cursors(machine, monkeypatch):
    monkeypatch.setattr(run, "can_load", lambda name: name != "libxcb-cursor.so.0")
    return machine


def test_root_installs_only_the_missing_libraries_unasked(lacking_cursors, monkeypatch):
    monkeypatch.setattr(run, "is_root", lambda: True)
    run.provide_qt_libraries()
    assert lacking_cursors.commands[-1].endswith("--no-install-recommends libxcb-cursor0")


@pytest.mark.parametrize(("answer", "agreed"), [("y\n", 1), ("\n", 1), ("no\n", 0), ("", 0)])
def test_others_are_asked_first(lacking_cursors, monkeypatch, capsys, answer, agreed):
    monkeypatch.setattr(sys, "stdin", Terminal(answer))
    run.provide_qt_libraries()
    assert [line.split()[0] for line in lacking_cursors.commands] == ["sudo", "sudo"] * agreed
    printed = capsys.readouterr()
    assert "libxcb-cursor0" in printed.err
    assert not printed.out


def test_piped_input_is_not_taken_for_an_answer(lacking_cursors, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("y\n"))
    run.provide_qt_libraries()
    assert (lacking_cursors.commands, sys.stdin.read()) == ([], "y\n")
    assert "apt-get install libxcb-cursor0" in capsys.readouterr().err


def test_without_apt_the_libraries_are_named(lacking_cursors, monkeypatch, capsys):
    monkeypatch.setattr(run.shutil, "which", lambda name: None)
    run.provide_qt_libraries()
    assert not lacking_cursors.commands
    assert "libxcb-cursor.so.0" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "command", "in_checkout"),
    [
        ([], ["-P", "-m", "ghost_desktop"], False),
        (["solve", "test"], ["-P", "-m", "ghost_desktop", "solve", "test"], False),
        (["test", "-k", "a b"], ["-m", "pytest", "-k", "a b"], True),
        (["package"], ["-m", "tools.installers"], True),
        (["benchmark", "--help"], ["-m", "tools.benchmarks", "--help"], True),
    ],
)
def test_each_task_gets_its_arguments(machine, monkeypatch, arguments, command, in_checkout):
    started = []
    monkeypatch.chdir(machine.root.parent)
    monkeypatch.setattr(run, "ROOT", machine.root)
    monkeypatch.setattr(run, "can_load", lambda name: True)
    monkeypatch.setattr(run, "hand_over", lambda command: started.append(command[1:]) or 7)
    assert run.main(arguments) == 7
    assert started == [command]
    assert Path.cwd().samefile(machine.root) == in_checkout


def test_handing_over_keeps_the_streams_and_the_exit_status():
    game = [sys.executable, "-c", "print(input().upper()); raise SystemExit(3)"]
    script = f"from tools import run; raise SystemExit(run.hand_over({game!r}))"
    done = subprocess.run(
        [sys.executable, "-c", script], input="boo", text=True, capture_output=True, cwd=run.ROOT
    )
    assert (done.returncode, done.stdout) == (3, "BOO\n")


def test_an_old_python_gets_one_line(monkeypatch, capsys):
    monkeypatch.setattr(run, "OLDEST_PYTHON", (4, 0))
    assert run.main([]) == 2
    assert capsys.readouterr().err.startswith("run.py: Ghost needs Python 3.11")


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_packaging_refuses_a_python_too_new_for_the_pinned_qt(monkeypatch, capsys, platform):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        patch.setattr(sys, "version_info", (3, 14, 0))
        assert run.main(["package"]) == 2
    assert "Python 3.11 to 3.13" in capsys.readouterr().err


def test_the_script_parses_on_old_pythons_and_imports_only_the_standard_library():
    nodes = list(ast.walk(ast.parse(Path(run.__file__).read_bytes(), feature_version=(3, 8))))
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    assert {name.split(".")[0] for name in names} <= sys.stdlib_module_names
