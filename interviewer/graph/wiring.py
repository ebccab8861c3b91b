"""The graph. Its state, and the order of preparation, come from the contract."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise, product
from typing import Annotated, Any, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from interviewer.agents.answer_evaluator.agent import evaluate_answer
from interviewer.agents.context import Context
from interviewer.agents.host.agent import respond
from interviewer.agents.intent_router.agent import route_intent
from interviewer.agents.node import Node
from interviewer.agents.planner.agent import plan_interview
from interviewer.agents.position_analyst.agent import analyse_position
from interviewer.agents.question_generator.agent import generate_question
from interviewer.agents.report_writer.agent import write_report
from interviewer.agents.resume_analyst.agent import analyse_resume
from interviewer.agents.wait import wait
from interviewer.state_contract import CONTRACT, Agent, stages

from . import routing

Graph = CompiledStateGraph[Any, Context, Any, Any]

NODES = {
    node.agent: node
    for node in (
        analyse_resume,
        analyse_position,
        plan_interview,
        generate_question,
        wait,
        route_intent,
        respond,
        evaluate_answer,
        write_report,
    )
}
_CHANNELS = {
    name: Annotated[tuple, key.rule.reducer] if key.rule.reducer else Any for name, key in CONTRACT.items()
}
_GraphState = TypedDict("_GraphState", _CHANNELS, total=False)  # type: ignore[misc]


@cache
def interview_graph() -> Graph:
    graph = _with_nodes(*NODES)
    preparation = stages({"sources"}, "plan")
    graph.add_conditional_edges(START, routing.at_start, [agent for stage in preparation for agent in stage])
    _chain(graph, preparation)
    graph.add_conditional_edges(Agent.PLANNER.value, routing.after_planner)
    graph.add_edge(Agent.QUESTION_GENERATOR.value, Agent.WAIT.value)
    graph.add_conditional_edges(Agent.HOST.value, routing.after_host)
    graph.add_edge(Agent.WAIT.value, Agent.INTENT_ROUTER.value)
    graph.add_conditional_edges(Agent.INTENT_ROUTER.value, routing.after_router)
    graph.add_conditional_edges(Agent.ANSWER_EVALUATOR.value, routing.after_evaluator)
    graph.add_edge(Agent.REPORT_WRITER.value, END)
    return graph.compile()


@cache
def preparation_graph(planned: tuple[tuple[Agent, ...], ...]) -> Graph:
    """Runs the stages in order, and the agents of a stage side by side."""
    graph = _with_nodes(*(agent for stage in planned for agent in stage))
    _chain(graph, [(START,), *planned])
    return graph.compile()


def _chain(graph: StateGraph[Any, Context, Any, Any], planned: Sequence[Sequence[str]]) -> None:
    for before, after in pairwise(planned):
        for source, target in product(before, after):
            graph.add_edge(str(source), str(target))


def _with_nodes(*agents: Agent) -> StateGraph[Any, Context, Any, Any]:
    graph: StateGraph[Any, Context, Any, Any] = StateGraph(_GraphState, context_schema=Context)
    for agent in agents:
        graph.add_node(agent.value, _runnable(NODES[agent]))
    return graph


def _runnable(node: Node) -> Any:
    def run(state: Any, runtime: Runtime[Context]) -> dict[str, Any]:
        return node(state, runtime.context)

    return run
