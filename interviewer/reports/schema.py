"""The JSON schema of a report. `python -m interviewer.reports.schema` prints it."""

import json

from interviewer.state_contract import Report


def report_schema() -> str:
    schema = Report.model_json_schema(mode="serialization")
    return json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}, indent=2)


if __name__ == "__main__":
    print(report_schema())
