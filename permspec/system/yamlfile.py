"""Hand-typed YAML, read safely and checked against a schema, with errors that name the line."""

import difflib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import jsonschema_rs
import yaml

from permspec.model import limits
from permspec.model.errors import FileError
from permspec.system.files import read_text

_QUOTE = "put the whole value in single quotes"
_HINTS = {
    "alias": f"YAML reads a leading * as an alias; {_QUOTE}",
    "mapping values are not allowed": f"check the indentation, or if a value holds ': ', {_QUOTE}",
    "flow": f"inside {{ }} or [ ], if a value holds any of , : # [ ] {{ }}, {_QUOTE}",
    "escape": "in double quotes a backslash is an escape; use single quotes",
}
# Where a copy from a web page leaves one: in the indentation, or after a dash or a key.
_NO_BREAK_SPACE = re.compile(r"^[ -]*+([\w-]++:)?\xa0", re.MULTILINE)
_CUT = re.compile(r"\S #.*[}\]]\s*$")
_COMMENT = re.compile(r"[ \t]+(#[^\r\n]*)")


class _Loader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        lines: dict[str, int] = {}
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise _problem(key, f"a value that starts with {{ or [ is not text; {_QUOTE}")
            if key.value in lines:
                raise _problem(key, f"duplicate key '{key.value}' (see line {lines[key.value]})")
            lines[key.value] = key.start_mark.line + 1
            if key.value != "<<":
                key.tag = "tag:yaml.org,2002:str"  # `on`, `no` and `1` are fine names
        return super().construct_mapping(node, deep)


# Dates have no JSON form, and `=` no constructor: both stay text.
for _tag in ("timestamp", "value"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", lambda _, node: node.value)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        # Escapes show a reviewer the line breaks and control characters that quotes would hide.
        style = None if data.isprintable() else '"'
        if data.count("(") != data.count(")"):
            style = style or "'"
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


@dataclass(frozen=True)
class YamlFile:
    path: Path
    data: Any
    root: yaml.Node
    text: str

    def error(self, at: Sequence[str | int], cause: str) -> FileError:
        """An error on the line of the value that the keys and indexes in `at` lead to."""
        return FileError(self.path, self.find(at)[1], cause)

    def find(self, at: Sequence[str | int]) -> tuple[yaml.Node, int]:
        node = marked = self.root
        for step in at:
            if isinstance(node, yaml.SequenceNode):
                node = marked = node.value[int(step)]
            elif isinstance(node, yaml.MappingNode):
                pairs = (pair for pair in reversed(node.value) if pair[0].value == str(step))
                marked, node = next(pairs, (marked, node))
        return node, marked.start_mark.line + 1

    def comment_after(self, at: Sequence[str | int]) -> str | None:
        """What YAML took for a comment right after an unquoted value, and so left out of it."""
        node = self.find(at)[0]
        if not isinstance(node, yaml.ScalarNode) or node.style:
            return None
        comment = _COMMENT.match(self.text, node.end_mark.index)
        return comment and comment[1]

    def validate(self, schema: Path) -> None:
        try:
            _validator(schema).validate(self.data)
        except jsonschema_rs.ValidationError as error:
            raise self.error(*_explain(error, _schema(schema))) from error


def read_yaml(path: Path) -> YamlFile:
    text = read_text(path, limits.YAML_FILE_BYTES)
    if pasted := _NO_BREAK_SPACE.search(text):
        line = text.count("\n", 0, pasted.end()) + 1
        raise FileError(path, line, "a no-break space stands for a space here; type a plain one")
    try:
        _check_shape(text)
        loader = _Loader(text)
        root = loader.get_single_node()
        if root is None:
            raise FileError(path, 1, "the file is empty")
        return YamlFile(path, loader.construct_document(root), root, text)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(path, text, error) from error
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise FileError(path, line, f"{error.reason}; save the file as UTF-8 text") from error
    except ValueError as error:
        raise FileError(path, None, f"a value is no usable number ({error}); {_QUOTE}") from error


def dump_yaml(data: object) -> str:
    return yaml.dump(
        data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=limits.YAML_FILE_BYTES
    )


def _check_shape(text: str) -> None:
    """Refuse bombs from the event stream, before anything recursive has seen them."""
    size = 0
    anchors: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, Loader=_Loader):
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise _problem(event, f"undefined alias *{event.anchor}")
            size += anchors[event.anchor]
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            anchors[anchor] = size - start
        elif isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent):
            if event.tag:
                raise _problem(event, f"YAML reads a leading ! as a tag; {_QUOTE}")
            if isinstance(event, yaml.ScalarEvent):
                # Long text weighs more, or aliases of one long string would slip through.
                anchors[event.anchor] = 1 + len(event.value) // 64
                size += anchors[event.anchor]
            else:
                opened.append((event.anchor, size))
                size += 1
        if len(opened) > limits.YAML_DEPTH:
            raise _problem(event, f"nested deeper than the limit of {limits.YAML_DEPTH}")
        if size > limits.YAML_NODES:
            raise _problem(event, f"expands past the limit of {limits.YAML_NODES:,} values")


def _problem(at: Any, cause: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=cause, problem_mark=at.start_mark)


def _syntax_error(path: Path, text: str, error: yaml.MarkedYAMLError) -> FileError:
    line = error.problem_mark.line if error.problem_mark else 0
    lines = text.split("\n")
    opened = (
        error.context_mark.line if error.context_mark and "flow" in str(error.context) else line
    )
    # A ` #` that swallows a closing bracket shows only on a later line.
    line = next((n for n, held in enumerate(lines[opened:line], opened) if _CUT.search(held)), line)
    source = "".join(lines[line : line + 1])
    indentation = source[: len(source) - len(source.lstrip())]
    if "\t" in indentation:
        return FileError(path, line + 1, "a tab indents this line; YAML takes spaces only")
    if source.lstrip().startswith("```"):
        return FileError(path, line + 1, "a Markdown fence is no part of the YAML; remove it")
    cause = " ".join(filter(None, (error.problem, error.context)))
    hints = [hint for sign, hint in _HINTS.items() if sign in cause and "key '" not in cause]
    return FileError(path, line + 1, ": ".join([cause, *hints[:1]]))


@cache
def _schema(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


@cache
def _validator(path: Path) -> jsonschema_rs.Validator:
    return jsonschema_rs.validator_for(_schema(path))


def _explain(error: jsonschema_rs.ValidationError, schema: Any) -> tuple[list[str | int], str]:
    at = list(error.instance_path)
    *parents, keyword = error.schema_path
    for step in parents:
        schema = schema[step]
    where = next((step for step in reversed(at) if isinstance(step, str)), "the file")
    value: Any = error.instance
    if keyword == "additionalProperties":
        key = next(key for key in value if key not in schema["properties"])
        advice = suggestion(key, list(schema["properties"]))
        if value[key] is None:
            advice = f"if a comma split a value here, {_QUOTE}"
        return [*at, key], f"unknown key '{key}'; {advice}"
    if keyword == "enum":
        return at, f"{where}: {value!r} is not known; {suggestion(value, schema['enum'])}"
    if keyword == "type" and "string" in schema["type"] and value is not None:
        return at, f"{where} must be text, but YAML read {value!r:.60}; {_QUOTE}"
    if "description" in schema and keyword in ("pattern", "const", "oneOf", "anyOf"):
        return at, f"{where}: {schema['description']}"
    return at, f"{where}: {error.message:.200}"


def suggestion(typed: object, choices: list[Any]) -> str:
    names = {str(choice).lower(): str(choice) for choice in choices}
    close = difflib.get_close_matches(str(typed).lower(), names, n=1)
    close = close or [name for name in names if name.startswith(str(typed).lower())]
    return f"did you mean '{names[close[0]]}'?" if close else f"use {', '.join(names.values())}"
