"""Requests made up from the OpenAPI description, well-formed and not, at live tables."""

from collections import Counter

import pytest
import schemathesis
from hypothesis import given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.support.process import meez_serve
from tests.support.server import PATIENCE, bearer, refusal

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.fixture(scope="module")
def fuzzed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzzed")
    with meez_serve(folder, f"sqlite:///{folder / 'meez.db'}") as running:
        yield running
        assert "Traceback" not in running.log, running.log


@pytest.fixture(scope="module")
def operations(fuzzed):
    description = schemathesis.openapi.from_url(f"{fuzzed.url}openapi.json")
    return [found.ok() for found in description.get_all_operations()]


def tables_at_each_stage(site):
    lobby = site.open("taverns", 4)
    lobby.sit("Ava", token=lobby.host)
    finished = site.start("sheriff", 2, options={"rounds": 2})
    finished.play_out()
    return [lobby, site.start("sheriff"), site.start("taverns"), finished]


@pytest.mark.parametrize("mode", GenerationMode)
def test_no_request_breaks_the_server_or_its_description(fuzzed, operations, mode):
    statuses = Counter()

    def send(case, token=None):
        reply = case.call(headers=bearer(token), timeout=PATIENCE)
        case.validate_response(reply, checks=CHECKS)
        statuses[reply.status_code] += 1
        if reply.status_code >= 400:
            refusal(reply)

    def try_operation(operation):
        parties = tables_at_each_stage(fuzzed.site) if "{table_id}" in operation.path else []
        if operation.path.endswith("/review"):  # a real one takes a worker many seconds
            parties = parties[:-1]
        plays_for_long = operation.path.endswith("/playtest")

        @given(operation.as_strategy(generation_mode=mode))
        @settings(max_examples=100 if operation.path.endswith("/actions") else 20)
        def try_case(case):
            send(case)
            # Made-up ids and games would only ever find the first refusal.
            for party in parties:
                case.path_parameters = {"table_id": party.id}
                if str((case.query or {}).get("after")).isdecimal():
                    case.query["after"] = 0  # a later version would be waited for
                send(case, party.tokens[0])
            for part in (case.path_parameters, case.body):
                if isinstance(part, dict) and "game" in part and not plays_for_long:
                    part["game"] = "taverns"
                    send(case)

        try_case()

    for operation in operations:
        takes_json = any(body.media_type == "application/json" for body in operation.body)
        if takes_json or operation.query or mode is GenerationMode.POSITIVE:
            try_operation(operation)
    assert {404, 422} <= set(statuses)
    assert {200, 201} <= set(statuses) or mode is GenerationMode.NEGATIVE
