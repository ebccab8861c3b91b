# Kinds of work that many occupations share. A piece of work is of the first kind whose cue matches it.
# Cues and wordings are in each language's work.yaml.
#   competency   applies where the bank names none for the line, or always if the kind is `common`
#   bank         the bank's questions that suit any work of this kind
kinds:
  teaching: {competency: teaching, common: true, bank: [teaching-a-task]}
  leading: {competency: leadership, common: true, bank: [underperformer]}
  serving: {competency: customer_focus, common: true, bank: [handling-a-complaint, say-no-to-a-customer]}
  explaining: {competency: communication, common: true}
  partnering: {competency: collaboration, common: true, bank: [different-methods]}
  repairing: {competency: problem_solving, common: true, bank: [finding-a-fault, recurring-error]}
  money: {competency: accuracy, common: true, bank: [keeping-figures-right, error-gone-out]}
  selling: {competency: selling}
  caring: {competency: care}
  complying: {competency: compliance, bank: [keeping-to-rules]}
  analysing: {competency: data, bank: [sound-conclusions, asked-to-bend-figures]}
  inspecting: {competency: accuracy, bank: [thorough-checks, recurring-error]}
  building: {competency: engineering, bank: [report-a-delay]}
  designing: {competency: design, bank: [different-methods]}
  scheduling: {competency: planning, common: true, bank: [keeping-a-schedule, competing-deadlines]}
  recording: {competency: accuracy, common: true, bank: [accurate-paperwork, error-gone-out]}
  improving: {competency: problem_solving}
  cooking: {competency: food}
  cleaning: {competency: cleaning}
  handling: {competency: practical, bank: [working-safely, faulty-equipment]}

# The bank's questions that suit any duty.
any_duty: [competing-deadlines, error-gone-out, different-methods, recurring-error]
