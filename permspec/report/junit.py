"""JUnit XML: a test for each case and law, and for each cause and problem that fails the run."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from permspec.model.records import Check, Run
from permspec.model.text import visible
from permspec.report.causes import cause_lines, change_lines, heading
from permspec.report.failures import failure_text, named_probes


def junit_xml(run: Run) -> str:
    root = Element("testsuites", name="permspec")
    suite = SubElement(root, "testsuite", name=visible(f"permspec: {run.engine.title}"))
    properties = SubElement(suite, "properties")
    for name in ("permspec", "release", "seed", "profile"):
        SubElement(properties, "property", name=name, value=visible(str(getattr(run, name))))
    suite.extend(map(_test, run.checks))
    for cause in (cause for cause in run.causes if cause.blocks):
        test = SubElement(suite, "testcase", classname="causes", name=visible(cause.id))
        failure = SubElement(test, "failure", type=cause.direction, message=heading(cause))
        failure.text = "\n".join(cause_lines(run, cause, verbose=True))
    changed = (change_lines(c)[0] for c in run.changes if c.blocks and not c.cause)
    for number, problem in enumerate((*run.problems, *changed), 1):
        test = SubElement(suite, "testcase", classname="run", name=f"problem-{number}")
        SubElement(test, "failure", message=visible(problem)).text = visible(problem)
    tags = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    for attribute, tag in tags.items():
        for element in (root, suite):
            element.set(attribute, str(len(suite.findall(f".//{tag}"))))
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _test(check: Check) -> Element:
    test = Element("testcase", classname=visible(f"{check.kind}s.{check.area}"))
    test.set("name", visible(check.id))
    if blocking := named_probes([check], lambda probe: probe.blocks):
        worst = blocking[0]
        tag = "error" if worst.label in ("error", "declined") else "failure"
        message = f"{worst.label}: expected {worst.probe.expected}, got {worst.got}"
        SubElement(test, tag, type=worst.label, message=visible(message)).text = failure_text(check)
    elif check.stale:
        SubElement(test, "failure", type="stale", message=visible(check.stale[0]))
        test[0].text = failure_text(check)
    elif check.skipped:
        SubElement(test, "skipped", message=visible(check.skipped))
    elif tolerated := named_probes([check], lambda probe: probe.failed):
        # As pytest writes an expected failure: JUnit has no other way to say "not a pass".
        message = f"{tolerated[0].probe.standing}: {tolerated[0].label}"
        SubElement(test, "skipped", type="tolerated", message=message)
    elif skips := [probe for probe in check.probes if probe.outcome == "unsupported"]:
        # Passed would say that all of it was checked.
        message = f"{len(skips)} of {len(check.probes)} probes skipped: {skips[0].detail}"
        SubElement(test, "skipped", type="partly", message=visible(message))
    return test
