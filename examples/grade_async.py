"""Grade a table from async code. Run: python examples/grade_async.py answers.csv"""

import asyncio
import sys

from interviewer import Workspace


async def main(table: str) -> None:
    with Workspace() as workspace:
        results = await workspace.agrade(table, progress=lambda done, total: print(f"{done}/{total}"))
    print(results.to_dataframe()[["id", "score", "grade"]].to_string(index=False))
    print(f"{results.usage.seconds:.1f} s, {results.usage.input_tokens} tokens in")


asyncio.run(main(sys.argv[1]))
