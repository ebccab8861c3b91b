"""Inspect: the state contract, the graph, and what each agent did on any turn."""

import streamlit as st

from interviewer import contract_rows, graph_diagram

from ..chat import reply_bubble
from ..controls import pick, tab
from ..markup import chip, empty, heading, link, muted, show, table, tag
from ..visit import Visit


def show_page(visit: Visit) -> None:
    say = visit.say
    show(heading(say("inspect.title"), say("inspect.about")))
    match tab(visit, "inspect", ("turns", "contract", "graph")):
        case "contract":
            rows = ((tag("b", key), *rest) for key, *rest in contract_rows())
            show(muted(say("inspect.contract_about")), table(say["inspect.contract_columns"].values(), rows))
        case "graph":
            show(muted(say("inspect.graph_about")))
            st.mermaid_chart(graph_diagram(), width="content")
        case _:
            _turns(visit)


def _turns(visit: Visit) -> None:
    say, rows = visit.say, visit.job.interviews() if visit.jobs else []
    begun = {row.id: visit.name(row) for row in reversed(rows) if row.started_at}
    if not begun:
        show(empty(say("inspect.none"), link(say("interview.start"), "interview", "button")))
        return
    interview = visit.chosen() or visit.interview(next(iter(begun)))
    left, right = st.columns([1, 2])
    with left:
        if picked := pick(visit.label("label.interview"), begun, interview.id):
            visit.go("inspect", id=picked)
    steps, history = interview.steps, interview.history if interview.id in begun else ()
    names = {0: say("inspect.preparation")} | {
        number: f"{number}. {exchange.question.wording}" for number, exchange in enumerate(history, 1)
    }
    turn = right.selectbox(say("inspect.turn"), list(names), format_func=names.__getitem__)
    if turn:
        exchange = history[turn - 1]
        read_as = tag("div.verdict", chip(say("inspect.read_as", intent=exchange.intent.kind)))
        show(tag("div.bubble", exchange.question.wording), reply_bubble(exchange.reply.text), read_as)
    cells = (
        (
            [
                tag("b", step.agent),
                tag("small", step.fallback and say("inspect.fallback", cause=step.fallback)),
            ],
            [chip(key, "accent") for key in step.wrote] or "–",
            [chip(tool) for tool in step.tools] or "–",
            f"{step.seconds:.2f}",
        )
        for number, step in steps
        if number == turn
    )
    show(table(say["inspect.step_columns"].values(), cells))
