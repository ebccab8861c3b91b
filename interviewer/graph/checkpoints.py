"""Holds the one checkpoint that an interview needs, its latest, as plain JSON.

The store saves it in the same transaction as the rest of a turn, on either database. Storage thus
grows with the turns and not with their square, and no class path becomes part of the format.
"""

from collections.abc import Sequence
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
)

from interviewer.state_contract import CONTRACT, dump, load

THREAD: RunnableConfig = {"configurable": {"thread_id": "interview", "checkpoint_ns": ""}}


class LatestCheckpoint(BaseCheckpointSaver[int]):
    """`values` are the contract's keys; `bookmark` is LangGraph's note of where the run stands."""

    def __init__(self, values: dict[str, Any], bookmark: dict[str, Any] | None) -> None:
        super().__init__()
        self.values, self.bookmark = values, bookmark
        self._writes: dict[str, list[list[Any]]] = {}
        if bookmark:
            self._writes[bookmark["checkpoint"]["id"]] = bookmark["writes"]

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        if self.bookmark is None:
            return None
        checkpoint = self.bookmark["checkpoint"]
        writes = [
            (task, channel, load({channel: value})[channel] if channel in CONTRACT else value)
            for task, channel, value in self.bookmark["writes"]
        ]
        whole: Any = {**checkpoint, "channel_values": {**checkpoint["channel_values"], **self.values}}
        return CheckpointTuple(_config(checkpoint["id"]), whole, self.bookmark["metadata"], None, writes)

    def put(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        channels = checkpoint["channel_values"]
        self.values = {name: value for name, value in channels.items() if name in CONTRACT}
        triggers = {name: value for name, value in channels.items() if name.startswith("branch:")}
        self.bookmark = {
            "checkpoint": {**checkpoint, "channel_values": triggers},
            "metadata": dict(metadata),
            "writes": self._writes.setdefault(checkpoint["id"], []),
        }
        return _config(checkpoint["id"])

    def put_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        """Keep the work of an agent whose neighbour failed. Errors and resume values must not stick."""
        kept = self._writes.setdefault(config["configurable"]["checkpoint_id"], [])
        kept[:] = [write for write in kept if write[0] != task_id] + [
            [task_id, channel, dump({channel: value}).get(channel, value)]
            for channel, value in writes
            if not channel.startswith("__")
        ]

    def is_before(self, node: str) -> bool:
        return bool(self.bookmark and f"branch:to:{node}" in self.bookmark["checkpoint"]["channel_values"])


def _config(checkpoint_id: str) -> RunnableConfig:
    return {"configurable": {**THREAD["configurable"], "checkpoint_id": checkpoint_id}}
