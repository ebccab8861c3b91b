"""Read-only look-ups of the interview. A chat model calls them as tools, the embedded engine as methods."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, wraps
from typing import TYPE_CHECKING, Any, Concatenate

from interviewer.state_contract import Agent, Exchange, State, may_read

from .context import Context
from .planner.progress import topics_covered

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool

Found = dict[str, Any]

# Caps keep a look-up, and so the prompt, the same size however long the interview gets.
_MOST_ITEMS = 12
_MOST_EXCHANGES = 3
_MOST_CHARACTERS = 1200
_READS: dict[str, tuple[str, ...]] = {}


def _reads[**P, T](
    *keys: str,
) -> Callable[[Callable[Concatenate[Lookups, P], T]], Callable[Concatenate[Lookups, P], T]]:
    def declare(method: Callable[Concatenate[Lookups, P], T]) -> Callable[Concatenate[Lookups, P], T]:
        _READS[method.__name__] = keys

        @wraps(method)
        def recorded(self: Lookups, /, *args: P.args, **kwargs: P.kwargs) -> T:
            self.context.journal.used_tool(method.__name__)
            return method(self, *args, **kwargs)

        return recorded

    return declare


@cache
def _described(name: str) -> BaseTool:
    """Working out a tool's schema is slow, so it is done once, on a look-up that is bound to nothing."""
    from langchain_core.tools import StructuredTool

    tool = StructuredTool.from_function(getattr(object.__new__(Lookups), name))
    # Reading it stores it in the tool, and copies take it along.
    _ = tool.tool_call_schema
    return tool


@dataclass(frozen=True)
class Lookups:
    """The docstrings below are the tools' descriptions, and are sent with every request."""

    agent: Agent
    state: State
    context: Context

    def tools(self) -> list[BaseTool]:
        """The look-ups that the agent's read rights allow."""
        allowed = (name for name, keys in _READS.items() if all(may_read(self.agent, key) for key in keys))
        return [_described(name).model_copy(update={"func": getattr(self, name)}) for name in allowed]

    @_reads("candidate", "skills", "plan")
    def candidate_analysis(self) -> Found:
        """Resume roles, claims and skills."""
        profile, mask = self.state.candidate, self.context.mask
        return {
            "roles": [mask.resume(role.title) for role in profile.roles[:_MOST_ITEMS]],
            "claims": [mask.resume(claim.text) for claim in profile.claims[:_MOST_ITEMS]],
            "skills": list(dict.fromkeys(skill.name for skill in self.state.skills))[: 3 * _MOST_ITEMS],
            "earlier_interviews": list(self.state.plan.earlier),
        }

    @_reads("position")
    def position_analysis(self) -> Found:
        """The job's duties and skills."""
        kit = self.state.position
        duties = list(dict.fromkeys(question.source for question in kit.questions if question.source))
        return {"title": kit.title, "seniority": kit.seniority, "duties": duties, "skills": list(kit.skills)}

    @_reads("history")
    def last_exchange(self) -> Found:
        """The last question and reply."""
        return self._exchange(len(self.state.history))

    @_reads("history")
    def exchange(self, index: int) -> Found:
        """One exchange, from 1."""
        return self._exchange(index)

    @_reads("history")
    def recent_history(self) -> list[Found]:
        """The last three exchanges."""
        indexes = range(1, len(self.state.history) + 1)
        return [self._exchange(index) for index in indexes[-_MOST_EXCHANGES:]]

    @_reads("history")
    def search_history(self, query: str) -> list[Found]:
        """Exchanges with these words."""
        words = query.casefold().split()

        def hits(exchange: Exchange) -> int:
            said = f"{exchange.question.wording} {exchange.reply.text}".casefold()
            return sum(word in said for word in words)

        best = sorted(enumerate(self.state.history, 1), key=lambda pair: -hits(pair[1]))
        return [self._exchange(index) for index, exchange in best[:_MOST_EXCHANGES] if hits(exchange)]

    @_reads("position")
    def evaluation_categories(self) -> Found:
        """Competencies and weights."""
        kit = self.state.position
        return {competency.name: round(kit.share(competency), 2) for competency in kit.competencies}

    @_reads("position", "history")
    def checklist(self) -> Found:
        """Topics covered and uncovered."""
        topics = topics_covered(self.state.position, self.state.history)
        return {
            "covered": [topic for topic in topics if topics[topic]],
            "uncovered": [topic for topic in topics if not topics[topic]],
        }

    @_reads("position")
    def search_questions(self, query: str) -> list[str]:
        """Example questions from the bank."""
        language = self.state.position.language
        matches = self.context.bank.search(query, language, limit=_MOST_EXCHANGES)
        return [match.entry.question(language).text for match in matches]

    def _exchange(self, index: int) -> Found:
        history = self.state.history
        if not 1 <= index <= len(history):
            return {"error": f"there are {len(history)} exchanges"}
        exchange = history[index - 1]
        reply = exchange.reply.text[:_MOST_CHARACTERS]
        evidence = exchange.evaluation.evidence if exchange.evaluation else ()
        return {
            "index": index,
            "question": exchange.question.wording,
            "reply": reply,
            "evidence": [quote for quote in evidence if quote in reply],
        }
