"""mutmut's mutants, each as the whole text of a changed module."""

import ast
from collections.abc import Iterator
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any


@dataclass(frozen=True)
class Mutant:
    path: Path
    source: str
    function: str
    """Its qualified name."""
    lines: range
    is_in_signature: bool
    change: str

    @property
    def name(self) -> str:
        return f"{self.path.name}:{self.lines[0]} {self.function}: {self.change}"


def mutants_of(path: Path) -> Iterator[Mutant]:
    """All that `mutmut run` would make: it changes functions and methods, but no decorated one."""
    from libcst.metadata import MetadataWrapper, PositionProvider
    from mutmut.mutation.file_mutation import create_mutations

    source = path.read_text(encoding="utf-8")
    # mutmut wants to find a project around it, though it reads nothing from there.
    with TemporaryDirectory() as project, chdir(project):
        Path("src").mkdir()
        module, mutations, *_ = create_mutations(str(path), source)
    positions = MetadataWrapper(module, unsafe_skip_copy=True).resolve(PositionProvider)
    lines, functions = source.splitlines(keepends=True), dict(_functions(ast.parse(source)))

    def span(node: Any) -> range:
        return range(positions[node].start.line, positions[node].end.line + 1)

    for mutation in mutations:
        function: Any = mutation.contained_by_top_level_function
        if not hasattr(function, "params"):
            continue
        old, name = mutation.original_node, functions[span(function)[0]]
        start, end = positions[old].start, positions[old].end
        before = "".join(lines[: start.line - 1]) + lines[start.line - 1][: start.column]
        after = lines[end.line - 1][end.column :] + "".join(lines[end.line :])
        text = module.code_for_node(mutation.mutated_node)
        if hasattr(old, "leading_lines"):  # a statement with a body, which comes unindented
            text = text.strip().replace("\n", "\n" + " " * start.column)
        change = " ".join(f"{module.code_for_node(old)} => {text}".split())
        yield Mutant(
            path,
            before + text + after,
            name,
            span(old),
            is_in_signature=start.line < span(function.body)[0],
            change=change,
        )


def _functions(holder: ast.Module | ast.ClassDef, prefix: str = "") -> Iterator[tuple[int, str]]:
    for node in holder.body:
        if isinstance(node, ast.FunctionDef):
            yield node.lineno, prefix + node.name
        elif isinstance(node, ast.ClassDef):
            yield from _functions(node, f"{prefix}{node.name}.")
