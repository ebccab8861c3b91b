# Model-written questions. docs/bank.md describes the format.

- id: explain-to-non-expert
  kind: experience
  level: junior
  competency: communication
  en:
    topic: Explaining something complex
    keywords: [communication, explain, present, non-technical audience, written and verbal]
    question: Tell me about a time you had to explain something complicated to someone outside your field.
    rephrased: Think of a time someone did not know your subject. How did you help them understand it?
    criteria:
      - text: I used simple language.
        probe: How did you choose your words for that person?
      - text: I checked that they understood.
        probe: How did you know that your explanation had worked?
  ko:
    topic: 복잡한 내용 설명
    keywords: [커뮤니케이션, 의사소통, 설명, 발표, 전달력]
    question: 복잡한 내용을 그 분야를 잘 모르는 사람에게 설명했던 경험을 말씀해 주세요.
    rephrased: 잘 모르는 분에게 어려운 내용을 이해시켜야 했던 때를 떠올려 보세요. 어떻게 하셨나요?
    criteria:
      - text: 쉬운 말로 설명했다.
        probe: 그분에게 맞춰 표현을 어떻게 고르셨나요?
      - text: 상대가 이해했는지 확인했다.
        probe: 설명이 잘 전달됐다는 것은 어떻게 아셨나요?

- id: report-a-delay
  kind: situational
  level: junior
  competency: communication
  en:
    topic: Reporting a delay
    keywords: [status updates, stakeholders, reporting, manage expectations, deadline]
    question: You realise that work you promised for Friday will be a week late. What do you do?
    rephrased: You cannot finish on the day you promised. How do you handle that?
    criteria:
      - text: I tell people about the delay early.
        probe: When would the people waiting for the work hear from you?
      - text: I explain the reason for the delay.
        probe: What would they need to understand about what happened?
      - text: I propose a new plan.
        probe: What would you offer them about the way forward?
  ko:
    topic: 일정 지연 공유
    keywords: [진행 상황 공유, 보고, 이해관계자, 소통, 일정]
    question: 금요일까지 끝내기로 한 일이 일주일 늦어질 것 같습니다. 어떻게 하시겠어요?
    rephrased: 약속한 날짜까지 일을 끝낼 수 없게 됐을 때 어떻게 대처하실지 말씀해 주세요.
    criteria:
      - text: 늦어진다는 사실을 바로 알린다.
        probe: 결과를 기다리는 분들과는 언제 이야기하시겠어요?
      - text: 늦어지는 이유를 설명한다.
        probe: 그분들이 상황을 납득하려면 무엇을 알아야 할까요?
      - text: 새로운 일정을 제안한다.
        probe: 앞으로의 진행에 대해서는 어떤 이야기를 하시겠어요?

- id: persuade-others
  kind: experience
  level: mid
  competency: communication
  en:
    topic: Persuading others
    keywords: [influence, persuade, stakeholder management, buy-in, senior leadership]
    question: Tell me about a time you won over someone who was against your proposal at first.
    rephrased: Think of a time someone said no to your idea. How did you change their mind?
    criteria:
      - text: I listened to their concerns.
        probe: How did you learn why they were against it?
      - text: I supported my proposal with evidence.
        probe: What made your case convincing?
  ko:
    topic: 설득
    keywords: [설득, 이해관계자 조율, 협의, 경영진 보고]
    question: 처음에는 제안에 반대하던 사람을 설득했던 경험을 말씀해 주세요.
    rephrased: 내 의견에 반대하던 분의 마음을 돌린 적이 있다면, 어떻게 하셨는지 들려주세요.
    criteria:
      - text: 상대가 우려하는 점을 들었다.
        probe: 그분이 왜 반대하는지는 어떻게 아셨나요?
      - text: 근거 자료를 제시했다.
        probe: 제안에 설득력을 더한 것은 무엇이었나요?

- id: colleague-disagreement
  kind: experience
  level: junior
  competency: collaboration
  en:
    topic: Disagreeing with a colleague
    keywords: [teamwork, collaborate, conflict, team player, interpersonal skills]
    question: Tell me about a time you worked through a disagreement with a colleague.
    rephrased: Think of a time you and a colleague wanted different things. How did you deal with it?
    criteria:
      - text: I listened to my colleague's view.
        probe: How did you find out where your colleague stood?
      - text: We reached an agreement.
        probe: How was the matter settled between you?
  ko:
    topic: 동료와의 의견 차이
    keywords: [협업, 팀워크, 갈등 해결, 의견 조율, 대인 관계]
    question: 동료와 의견이 달랐을 때 이를 풀어 나간 경험을 말씀해 주세요.
    rephrased: 동료와 생각이 달랐던 때를 떠올려 보세요. 어떻게 하셨나요?
    criteria:
      - text: 동료의 의견을 들었다.
        probe: 동료의 입장은 어떻게 파악하셨나요?
      - text: 동료와 합의했다.
        probe: 두 분 사이에서 그 일은 어떻게 마무리됐나요?

- id: blocked-by-another-team
  kind: situational
  level: junior
  competency: collaboration
  en:
    topic: Depending on another team
    keywords: [cross-functional, other teams, partners, coordinate, work closely with]
    question: Your work is stuck because another team has not delivered its part. What do you do?
    rephrased: You cannot go on until another team finishes something, and they are late. How do you get things moving?
    criteria:
      - text: I ask the other team what is holding them up.
        probe: How would you open the conversation with that team?
      - text: We agree on a new date.
        probe: What would you want settled by the end of that conversation?
      - text: I escalate to a manager if it stays stuck.
        probe: What would you do if nothing changed after that?
  ko:
    topic: 다른 팀과의 협업
    keywords: [유관 부서, 타 부서 협업, 협력, 조율]
    question: 다른 팀이 맡은 부분을 넘겨주지 않아 업무가 멈춰 있습니다. 어떻게 하시겠어요?
    rephrased: 다른 팀의 일이 늦어져 내 일을 진행할 수 없을 때 어떻게 풀어 가실지 말씀해 주세요.
    criteria:
      - text: 그 팀에 늦어지는 이유를 묻는다.
        probe: 그 팀과는 어떤 이야기부터 시작하시겠어요?
      - text: 일정을 다시 합의한다.
        probe: 그 대화에서 무엇을 정해 두고 싶으세요?
      - text: 해결되지 않으면 상사에게 알린다.
        probe: 그래도 달라지는 것이 없다면 어떻게 하시겠어요?

- id: help-a-teammate
  kind: experience
  level: junior
  competency: collaboration
  en:
    topic: Supporting a teammate
    keywords: [support colleagues, teamwork, share knowledge, team environment]
    question: Tell me about a time you helped a teammate who was struggling with their work.
    rephrased: Think of a colleague who was having a hard time with a task. What did you do?
    criteria:
      - text: I found out what my teammate was stuck on.
        probe: How did you work out what kind of help was needed?
      - text: I worked on the problem together with my teammate.
        probe: What did your help look like in practice?
  ko:
    topic: 동료 지원
    keywords: [동료 지원, 팀워크, 지식 공유, 협력]
    question: 업무에 어려움을 겪는 동료를 도왔던 경험을 말씀해 주세요.
    rephrased: 일 때문에 힘들어하던 동료가 있었을 때 어떻게 하셨는지 들려주세요.
    criteria:
      - text: 동료가 어디서 막혔는지 파악했다.
        probe: 어떤 도움이 필요한지는 어떻게 아셨나요?
      - text: 동료와 함께 문제를 풀었다.
        probe: 실제로 어떤 방식으로 도우셨나요?

- id: hard-problem
  kind: experience
  level: junior
  competency: problem_solving
  en:
    topic: Solving a hard problem
    keywords: [problem solving, analytical, troubleshoot, critical thinking]
    question: Tell me about a difficult problem at work that you got to the bottom of.
    rephrased: Think of a problem that had no obvious answer. How did you solve it?
    criteria:
      - text: I found the cause of the problem.
        probe: What turned out to be behind it?
      - text: I checked that the solution worked.
        probe: How did you know that it was really solved?
  ko:
    topic: 어려운 문제 해결
    keywords: [문제 해결, 분석력, 원인 분석, 논리적 사고]
    question: 업무 중 까다로운 문제를 끝까지 파고들어 해결한 경험을 말씀해 주세요.
    rephrased: 답이 바로 보이지 않던 문제를 어떻게 풀었는지 들려주세요.
    criteria:
      - text: 문제의 원인을 찾았다.
        probe: 그 문제는 결국 무엇 때문이었나요?
      - text: 해결책의 효과를 확인했다.
        probe: 정말 해결됐다는 것은 어떻게 아셨나요?

- id: recurring-error
  kind: situational
  level: junior
  competency: problem_solving
  en:
    topic: A recurring error
    keywords: [root cause, accuracy, attention to detail, quality, prevent errors]
    question: The same error keeps turning up in your team's work, although it is corrected each time. What do you do?
    rephrased: A mistake comes back again and again. How would you stop it for good?
    criteria:
      - text: I look for the root cause.
        probe: What would you want to know before changing anything?
      - text: I change the process.
        probe: What kind of fix would last?
      - text: I monitor whether the error comes back.
        probe: How would you know that your fix had worked?
  ko:
    topic: 반복되는 오류
    keywords: [근본 원인, 정확성, 꼼꼼함, 품질, 재발 방지]
    question: 팀 업무에서 같은 오류가 고쳐도 계속 되풀이됩니다. 어떻게 하시겠어요?
    rephrased: 같은 실수가 자꾸 생길 때 어떻게 뿌리 뽑으실지 말씀해 주세요.
    criteria:
      - text: 오류가 왜 생기는지 분석한다.
        probe: 무언가를 바꾸기 전에 무엇부터 알아보시겠어요?
      - text: 업무 프로세스를 개선한다.
        probe: 어떤 조치를 해야 효과가 오래갈까요?
      - text: 오류가 줄었는지 확인한다.
        probe: 조치가 통했는지는 어떻게 알 수 있을까요?

- id: improve-a-process
  kind: experience
  level: junior
  competency: problem_solving
  en:
    topic: Improving a way of working
    keywords: [process improvement, efficiency, streamline, continuous improvement]
    question: Tell me about a time you improved the way a piece of work was done.
    rephrased: Think of a task that was slow or error-prone. How did you make it better?
    criteria:
      - text: I found where the work was inefficient.
        probe: How did you see what needed to change?
      - text: The change saved time.
        probe: What difference did the change make?
  ko:
    topic: 업무 방식 개선
    keywords: [프로세스 개선, 효율화, 업무 개선, 생산성]
    question: 일하는 방식을 더 낫게 바꿔 본 경험을 말씀해 주세요.
    rephrased: 오래 걸리거나 실수가 잦던 일을 어떻게 바꾸셨는지 들려주세요.
    criteria:
      - text: 비효율적인 부분을 찾았다.
        probe: 무엇을 바꿔야 할지는 어떻게 아셨나요?
      - text: 업무 시간이 줄었다.
        probe: 바꾼 뒤에 무엇이 달라졌나요?

- id: own-mistake
  kind: experience
  level: junior
  competency: ownership
  en:
    topic: Handling your own mistake
    keywords: [accountability, responsibility, ownership, reliable]
    question: Tell me about a mistake you made at work and how you handled it.
    rephrased: Think of a time something went wrong because of you. What did you do next?
    criteria:
      - text: I told others about my mistake.
        probe: How did the people affected find out?
      - text: I took steps to stop it from happening again.
        probe: What do you do differently because of it?
  ko:
    topic: 실수 수습
    keywords: [책임감, 오너십, 성실, 신뢰]
    question: 업무에서 실수를 하고 이를 수습했던 경험을 말씀해 주세요.
    rephrased: 본인 때문에 일이 잘못됐던 때, 그다음에 어떻게 하셨는지 들려주세요.
    criteria:
      - text: 실수를 주변에 알렸다.
        probe: 관련된 분들은 그 일을 어떻게 알게 됐나요?
      - text: 재발 방지 대책을 세웠다.
        probe: 그 일 이후로 무엇을 다르게 하시나요?

- id: take-initiative
  kind: experience
  level: junior
  competency: ownership
  en:
    topic: Taking the initiative
    keywords: [initiative, self-starter, proactive, work independently, self-directed]
    question: Tell me about something useful you did at work that nobody had asked you to do.
    rephrased: Think of a time you saw a need and acted on your own. What was it?
    criteria:
      - text: I noticed a problem myself.
        probe: What made you think that something needed doing?
      - text: I carried the work through to the end.
        probe: How far did you take it?
  ko:
    topic: 주도적인 업무
    keywords: [주도적, 자기 주도, 능동적, 적극적]
    question: 누가 시키지 않았는데도 필요한 일을 찾아서 했던 경험을 말씀해 주세요.
    rephrased: 스스로 나서서 했던 일이 있다면 들려주세요.
    criteria:
      - text: 문제를 스스로 발견했다.
        probe: 그 일이 필요하다고 생각한 계기는 무엇이었나요?
      - text: 그 일을 끝까지 마무리했다.
        probe: 그 일을 어디까지 진행하셨나요?

- id: unclear-task
  kind: situational
  level: junior
  competency: ownership
  en:
    topic: An unclear assignment
    keywords: [ambiguity, minimal supervision, autonomy, independent]
    question: You are given an important task with vague instructions, and the person who set it is away for a week. What do you do?
    rephrased: You are not sure what is wanted and cannot ask the person who knows. How do you go on?
    criteria:
      - text: I ask colleagues who know the background.
        probe: Where could you learn more about what is wanted?
      - text: I write down my assumptions.
        probe: How would you deal with the points that you had to guess?
      - text: I start on the parts that are clear.
        probe: How would you use the week?
  ko:
    topic: 모호한 업무
    keywords: [모호한 상황, 자율, 독립적 업무 수행, 주도성]
    question: 중요한 일을 맡았는데 지시가 모호하고, 일을 맡긴 분은 일주일간 자리에 없습니다. 어떻게 하시겠어요?
    rephrased: 무엇을 원하는지 분명하지 않고 당장 물어볼 수도 없을 때 어떻게 진행하실지 말씀해 주세요.
    criteria:
      - text: 배경을 아는 동료에게 묻는다.
        probe: 무엇을 원하는지는 어디서 더 알아볼 수 있을까요?
      - text: 내가 가정한 내용을 기록한다.
        probe: 짐작으로 정해야 하는 부분은 어떻게 다루시겠어요?
      - text: 확실한 부분부터 시작한다.
        probe: 그 일주일을 어떻게 쓰시겠어요?

- id: competing-deadlines
  kind: situational
  level: junior
  competency: planning
  en:
    topic: Competing deadlines
    keywords: [prioritise, time management, multiple tasks, deadlines, organised, fast-paced]
    question: Three tasks are due today and you can finish only two. What do you do?
    rephrased: You have more work today than you can do. How do you handle it?
    criteria:
      - text: I rank the tasks by importance.
        probe: How would you choose between them?
      - text: I tell the person whose task will be late.
        probe: Who would need to hear from you?
      - text: I agree on a new deadline.
        probe: What would happen to the third task?
  ko:
    topic: 겹치는 마감
    keywords: [우선순위, 시간 관리, 멀티태스킹, 마감, 일정 관리]
    question: 오늘 마감인 일이 세 가지인데 두 가지만 끝낼 수 있습니다. 어떻게 하시겠어요?
    rephrased: 오늘 할 수 있는 양보다 일이 많을 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 중요도에 따라 우선순위를 정한다.
        probe: 어떤 기준으로 고르시겠어요?
      - text: 늦어질 일의 담당자에게 미리 알린다.
        probe: 누구와 이야기해야 할까요?
      - text: 마감 일정을 조정한다.
        probe: 남은 한 가지 일은 어떻게 하시겠어요?

- id: plan-a-project
  kind: experience
  level: mid
  competency: planning
  en:
    topic: Planning a piece of work
    keywords: [project management, planning, schedule, milestones, deliver on time]
    question: Tell me about a large piece of work that you planned and delivered against a deadline.
    rephrased: Think of a big job with a fixed end date. How did you organise it?
    criteria:
      - text: I broke the work into smaller steps.
        probe: How did you turn the goal into a plan?
      - text: I tracked progress regularly.
        probe: How did you know whether you were on schedule?
  ko:
    topic: 업무 계획
    keywords: [프로젝트 관리, 계획 수립, 일정 관리, 납기 준수]
    question: 기한이 정해진 큰 일을 직접 계획해서 끝낸 경험을 말씀해 주세요.
    rephrased: 마감이 있는 큰 일을 어떻게 꾸려 나가셨는지 들려주세요.
    criteria:
      - text: 일을 작은 단계로 나눴다.
        probe: 목표를 어떻게 계획으로 옮기셨나요?
      - text: 진행 상황을 주기적으로 점검했다.
        probe: 일정대로 가고 있는지는 어떻게 아셨나요?

- id: learn-quickly
  kind: experience
  level: junior
  competency: learning
  en:
    topic: Learning something new
    keywords: [quick learner, new tools, curiosity, willingness to learn, growth]
    question: Tell me about a time you had to learn something new quickly to get a job done.
    rephrased: Think of a task that needed a skill you did not have yet. How did you pick it up?
    criteria:
      - text: I studied the subject.
        probe: Where did you get the knowledge from?
      - text: I applied what I learned to real work.
        probe: What did you do with it afterwards?
  ko:
    topic: 새로운 것 배우기
    keywords: [빠른 학습, 새로운 기술, 호기심, 성장, 자기 계발]
    question: 업무를 위해 새로운 것을 빠르게 배워야 했던 경험을 말씀해 주세요.
    rephrased: 해 본 적 없는 일을 맡았을 때 어떻게 익히셨는지 들려주세요.
    criteria:
      - text: 자료를 찾아 공부했다.
        probe: 필요한 지식은 어디서 얻으셨나요?
      - text: 배운 것을 업무에 적용했다.
        probe: 익힌 뒤에는 그것으로 무엇을 하셨나요?

- id: act-on-feedback
  kind: experience
  level: junior
  competency: learning
  en:
    topic: Acting on feedback
    keywords: [feedback, open-minded, coachable, self-improvement]
    question: Tell me about a piece of critical feedback you received and what you did with it.
    rephrased: Think of a time someone pointed out a weakness in your work. What happened next?
    criteria:
      - text: I accepted the feedback.
        probe: What did you make of it when you heard it?
      - text: I changed the way I work.
        probe: What would a colleague have noticed afterwards?
  ko:
    topic: 피드백 수용
    keywords: [피드백, 열린 자세, 수용, 성장]
    question: 업무에 대해 지적을 받았던 일과 그 뒤에 어떻게 하셨는지 말씀해 주세요.
    rephrased: 부족한 점을 누군가 짚어 줬던 때를 떠올려 보세요. 그 뒤로 어떻게 됐나요?
    criteria:
      - text: 피드백을 받아들였다.
        probe: 그 말을 듣고 어떻게 생각하셨나요?
      - text: 일하는 방식을 바꿨다.
        probe: 그 뒤에 동료들이 알아챌 만한 것이 있었다면 무엇일까요?

- id: priorities-change
  kind: situational
  level: junior
  competency: learning
  en:
    topic: A sudden change of direction
    keywords: [adaptable, flexible, changing priorities, change]
    question: Halfway through a project, its goal changes and much of your work no longer fits. What do you do?
    rephrased: The plan changes after you have done half the work. How do you respond?
    criteria:
      - text: I ask why the goal changed.
        probe: What would you want to understand first?
      - text: I check which work can be reused.
        probe: What would you do with the work you have already done?
      - text: I make a new plan.
        probe: How would you get going again?
  ko:
    topic: 갑작스러운 방향 전환
    keywords: [적응력, 유연성, 변화 대응, 빠른 변화]
    question: 프로젝트 중간에 목표가 바뀌어 지금까지 한 일의 상당 부분이 맞지 않게 됐습니다. 어떻게 하시겠어요?
    rephrased: 일을 절반쯤 했는데 방향이 바뀌었다면 어떻게 대응하실지 말씀해 주세요.
    criteria:
      - text: 목표가 바뀐 이유를 확인한다.
        probe: 무엇부터 파악하고 싶으세요?
      - text: 재활용할 수 있는 부분을 찾는다.
        probe: 이미 해 놓은 일은 어떻게 하시겠어요?
      - text: 새 목표에 맞춰 계획을 다시 세운다.
        probe: 일을 어떻게 다시 시작하시겠어요?

- id: underperformer
  kind: situational
  level: mid
  competency: leadership
  en:
    topic: A team member who is falling behind
    keywords: [people management, supervise, performance management, coaching, direct reports]
    question: Someone on your team has missed their targets for two months. What do you do?
    rephrased: A person you manage is not doing well enough. How do you handle it?
    criteria:
      - text: I talk with them one to one.
        probe: In what setting would you raise it?
      - text: I find out the cause.
        probe: What would you want to learn before deciding anything?
      - text: We set clear goals for improvement.
        probe: What would the two of you leave the conversation with?
      - text: I follow up regularly.
        probe: What would you do in the weeks afterwards?
  ko:
    topic: 성과가 낮은 팀원
    keywords: [팀 관리, 인력 관리, 성과 관리, 코칭, 조직 관리]
    question: 팀원 한 명이 두 달째 목표를 달성하지 못하고 있습니다. 어떻게 하시겠어요?
    rephrased: 맡고 있는 팀원의 성과가 계속 낮을 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 팀원과 일대일로 면담한다.
        probe: 어떤 자리에서 이야기를 꺼내시겠어요?
      - text: 원인을 파악한다.
        probe: 판단하기 전에 무엇을 알아보시겠어요?
      - text: 개선 목표를 정한다.
        probe: 대화가 끝날 때 무엇이 남아 있어야 할까요?
      - text: 주기적으로 진행 상황을 점검한다.
        probe: 그 뒤 몇 주 동안은 무엇을 하시겠어요?

- id: develop-someone
  kind: experience
  level: mid
  competency: leadership
  en:
    topic: Developing someone
    keywords: [mentor, coach, train, develop staff, junior colleagues]
    question: Tell me about a time you helped a less experienced colleague grow in their job.
    rephrased: Think of someone you trained or mentored. How did you go about it?
    criteria:
      - text: I gave them regular feedback.
        probe: How did they know how they were doing?
      - text: They became able to work on their own.
        probe: What could they do afterwards that they could not before?
  ko:
    topic: 후배 육성
    keywords: [멘토링, 코칭, 교육, 육성, 주니어]
    question: 경험이 적은 동료가 성장하도록 도왔던 경험을 말씀해 주세요.
    rephrased: 후배를 가르치거나 이끌어 본 적이 있다면 어떻게 하셨는지 들려주세요.
    criteria:
      - text: 꾸준히 피드백을 주었다.
        probe: 그분은 자신이 잘하고 있는지를 어떻게 알 수 있었나요?
      - text: 후배가 혼자 일할 수 있게 되었다.
        probe: 그분은 이전과 비교해 무엇이 달라졌나요?

- id: lead-a-change
  kind: experience
  level: senior
  competency: leadership
  en:
    topic: Leading a change
    keywords: [lead a team, change management, vision, strategy, organisational change]
    question: Tell me about a time you led a team through a change that it did not welcome.
    rephrased: Think of an unpopular change you were in charge of. How did you bring people along?
    criteria:
      - text: I explained the reason for the change.
        probe: What did you tell the team at the start?
      - text: I listened to the team's concerns.
        probe: How did you deal with those who objected?
  ko:
    topic: 변화 주도
    keywords: [팀 리딩, 변화 관리, 리더십, 조직 운영, 전략]
    question: 팀이 반기지 않는 변화를 이끌었던 경험을 말씀해 주세요.
    rephrased: 구성원들이 내켜 하지 않는 변화를 추진할 때 어떻게 함께 가셨는지 들려주세요.
    criteria:
      - text: 변화가 필요한 이유를 설명했다.
        probe: 처음에 팀에는 어떤 이야기를 하셨나요?
      - text: 팀원들의 우려를 들었다.
        probe: 반대하는 분들은 어떻게 대하셨나요?

- id: asked-to-bend-figures
  kind: situational
  level: junior
  competency: integrity
  en:
    topic: Pressure to misreport
    keywords: [ethics, integrity, honesty, professional standards]
    question: Your manager asks you to make a result look better than it is in a report. What do you do?
    rephrased: You are asked to write something in a report that is not quite true. How do you respond?
    criteria:
      - text: I refuse to falsify the report.
        probe: What would you say to the request itself?
      - text: I suggest an honest way to present the result.
        probe: What could you offer your manager instead?
      - text: I report it if the pressure continues.
        probe: What would you do if your manager insisted?
  ko:
    topic: 부정확한 보고 요구
    keywords: [윤리 의식, 정직, 원칙, 도덕성]
    question: 상사가 보고서의 결과를 실제보다 좋아 보이게 고쳐 달라고 합니다. 어떻게 하시겠어요?
    rephrased: 사실과 다른 내용을 보고서에 쓰라는 요청을 받으면 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 사실과 다르게 고치는 것을 거절한다.
        probe: 그 요청에는 뭐라고 답하시겠어요?
      - text: 사실대로 보고할 대안을 제안한다.
        probe: 상사에게 대신 무엇을 권할 수 있을까요?
      - text: 계속 요구하면 윗선에 알린다.
        probe: 상사가 뜻을 굽히지 않으면 어떻게 하시겠어요?

- id: misdirected-file
  kind: situational
  level: junior
  competency: integrity
  en:
    topic: Confidential information
    keywords: [confidentiality, discretion, sensitive information, data handling]
    question: You notice that you have e-mailed a confidential file to the wrong person outside the company. What do you do?
    rephrased: You sent private information to someone who should not have it. What are your next steps?
    criteria:
      - text: I report the incident immediately.
        probe: Who in the company would hear about it, and when?
      - text: I ask the recipient to delete the file.
        probe: What would you do about the copy that went out?
      - text: I take steps to prevent a repeat.
        probe: What would you do once the urgent part was over?
  ko:
    topic: 기밀 정보 취급
    keywords: [기밀 유지, 보안 의식, 민감 정보, 정보 관리]
    question: 기밀 파일을 회사 밖의 엉뚱한 사람에게 메일로 보낸 것을 알게 됐습니다. 어떻게 하시겠어요?
    rephrased: 보내면 안 되는 분에게 중요한 자료를 보냈다면 그다음에 무엇을 하실지 말씀해 주세요.
    criteria:
      - text: 즉시 회사에 보고한다.
        probe: 회사 안에서는 누가 언제 이 일을 알아야 할까요?
      - text: 받은 사람에게 삭제를 요청한다.
        probe: 이미 나간 파일은 어떻게 하시겠어요?
      - text: 재발 방지 대책을 세운다.
        probe: 급한 일을 처리한 뒤에는 무엇을 하시겠어요?

- id: understand-a-customer
  kind: experience
  level: junior
  competency: customer_focus
  en:
    topic: Finding what a customer needs
    keywords: [customer needs, client service, customer-oriented, user needs]
    question: Tell me about a time you found that a customer needed something different from what they first asked for.
    rephrased: Think of a customer, inside or outside your company, whose request was not the real need. What happened?
    criteria:
      - text: I asked the customer questions.
        probe: How did you discover the real need?
      - text: I offered a solution that fitted the need.
        probe: What did the customer get from you in the end?
  ko:
    topic: 고객의 요구 파악
    keywords: [고객 중심, 고객 니즈, 고객 만족, 서비스 마인드]
    question: 고객에게 정말 필요한 것이 처음 요청과 다르다는 것을 알아냈던 경험을 말씀해 주세요.
    rephrased: 사내외 고객의 요청 뒤에 다른 필요가 숨어 있었던 때가 있다면 들려주세요.
    criteria:
      - text: 고객에게 질문했다.
        probe: 진짜 필요한 것은 어떻게 알아내셨나요?
      - text: 고객에게 맞는 해결책을 제안했다.
        probe: 결국 고객에게 무엇을 해 드렸나요?

- id: say-no-to-a-customer
  kind: situational
  level: junior
  competency: customer_focus
  en:
    topic: Saying no to a customer
    keywords: [customer requests, customer satisfaction, policy, service]
    question: A customer asks for something that you are not able to provide. How do you handle it?
    rephrased: You have to turn down a customer's request. How do you go about it?
    criteria:
      - text: I find out what the customer really needs.
        probe: What would you want to know about the request?
      - text: I explain why it is not possible.
        probe: How would you put the refusal?
      - text: I offer an alternative.
        probe: What could you still do for the customer?
  ko:
    topic: 고객 요청 거절
    keywords: [고객 요청, 고객 응대, 고객 만족, 정책 안내]
    question: 고객이 들어드릴 수 없는 요청을 합니다. 어떻게 응대하시겠어요?
    rephrased: 고객의 요청을 거절해야 할 때 어떻게 하실지 말씀해 주세요.
    criteria:
      - text: 고객이 정말 원하는 것을 파악한다.
        probe: 그 요청에 대해 무엇을 알아보시겠어요?
      - text: 안 되는 이유를 설명한다.
        probe: 거절의 뜻은 어떻게 전하시겠어요?
      - text: 대안을 제시한다.
        probe: 그래도 고객을 위해 할 수 있는 일은 무엇일까요?

- id: check-own-work
  kind: experience
  level: junior
  competency: ownership
  en:
    topic: Getting the details right
    keywords: [attention to detail, detail-oriented, accuracy, thorough]
    question: Tell me about a time you caught an important error before it caused harm.
    rephrased: Think of a mistake that you spotted just in time. How did you notice it?
    criteria:
      - text: I checked the work carefully.
        probe: How did the error come to light?
      - text: I got the error corrected.
        probe: What did you do once you had seen it?
  ko:
    topic: 꼼꼼한 확인
    keywords: [꼼꼼함, 세심함, 정확성, 검토]
    question: 중요한 오류를 문제가 되기 전에 잡아낸 경험을 말씀해 주세요.
    rephrased: 실수를 제때 발견했던 일을 떠올려 보세요. 어떻게 알아채셨나요?
    criteria:
      - text: 내용을 꼼꼼히 검토했다.
        probe: 그 오류는 어떻게 드러났나요?
      - text: 오류를 바로잡았다.
        probe: 발견한 뒤에는 어떻게 하셨나요?

- id: busy-period
  kind: experience
  level: junior
  competency: planning
  en:
    topic: A very busy period
    keywords: [workload, work under pressure, multitask, organisational skills]
    question: Tell me about a time you had far more work than usual and how you got through it.
    rephrased: Think of your busiest stretch at work. How did you organise yourself?
    criteria:
      - text: I did the most important tasks first.
        probe: How did you decide on the order?
      - text: I told others what I could deliver.
        probe: How did the people who depended on you know where things stood?
  ko:
    topic: 업무가 몰린 시기
    keywords: [업무량, 바쁜 환경, 동시 업무, 체계적인 업무 처리]
    question: 평소보다 일이 훨씬 많았던 시기를 어떻게 넘기셨는지 말씀해 주세요.
    rephrased: 가장 바빴던 때에 일을 어떻게 정리해 나가셨는지 들려주세요.
    criteria:
      - text: 중요한 일부터 처리했다.
        probe: 순서는 어떻게 정하셨나요?
      - text: 가능한 일정을 주변에 공유했다.
        probe: 결과를 기다리던 분들은 상황을 어떻게 알 수 있었나요?
