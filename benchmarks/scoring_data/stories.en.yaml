# Model-written and model-labelled. A sentence starts with the aspects that it shows concretely:
# S situation, A own action, R result, L lesson, - none. `hollow` is well told and says nothing.
# `as_duty` asks for the same stories in the way that a kit does for a line of a posting.
# Questions marked `held_out` are never fitted on.
- question: Tell me about a time you dealt with an angry customer.
  competency: Customer service
  criteria: [I listened to the customer., I fixed the customer's problem.]
  as_duty:
    topic: resolving billing and delivery complaints
    question: This job involves resolving billing and delivery complaints. Walk me through a recent example of how you did that.
    criteria: [I resolved billing and delivery complaints.]
  strong:
    - S Last December a man came to my desk shouting because his sofa had been delivered to the wrong town.
    - A I let him talk until he had finished, then rang the depot and booked a van for the same evening.
    - R The sofa arrived at seven and he sent us a thank-you card.
    - L Since then I always read the address back before I close an order.
  plain:
    - S one lady very angry because we charge her card two time
    - A i hear all her story and i do refund for second payment
    - R she get money next day and she still come to our shop
  hollow: [I once faced a really challenging situation with a customer., I took ownership and used my skills to handle it., In the end the outcome was very positive., It was a valuable experience.]
  platitude: The customer is always right. Good service is about staying positive and treating people with respect.
  boast: I am brilliant with angry customers. Everyone says I am the best they have ever seen.
- question: Describe a time you fixed a serious problem in production.
  competency: Problem solving
  criteria: [I found the root cause., I prevented it from happening again.]
  as_duty:
    topic: troubleshooting backend services
    question: Give me an example of a good result you achieved while troubleshooting backend services. How did you get there?
    criteria: [I troubleshot backend services.]
  strong:
    - S In March our checkout API started timing out during a sale, and I was on call.
    - A I went through the slow query log and traced it to an index that a migration had dropped.
    - A I rebuilt the index and added a CI check that blocks such migrations.
    - R Latency fell from eight seconds to 200 milliseconds and it never recurred.
    - L Looking back, I should have rolled back first and investigated afterwards.
  plain:
    - S so at my last job the server kept crashing every night around 2
    - A i dug thru the logs and found out the disk was filling up with temp files so i wrote a cleanup job and an alert
    - R no more crashes after that
  hollow: [There was a major issue at a critical moment., I analysed the situation and implemented an effective solution., Everything worked out well., I grew a lot as a professional.]
  platitude: When production breaks you should stay calm and work methodically. Monitoring is very important.
  boast: I have fixed countless outages and there is no bug that I cannot solve.
- question: Tell me about a time you noticed a patient getting worse.
  competency: Clinical judgement
  criteria: [I checked the vital signs., I escalated to a doctor.]
  as_duty:
    topic: monitoring patients on a ward
    question: This job involves monitoring patients on a ward. Walk me through a recent example of how you did that.
    criteria: [I monitored patients.]
  strong:
    - S On a night shift on the surgical ward, a patient two days after a bowel operation became confused and clammy.
    - A I took her blood pressure, pulse and temperature and paged the registrar straight away.
    - R It turned out to be sepsis, and she recovered after early antibiotics.
    - L It taught me to trust small changes in behaviour.
  plain:
    - S Old man in my ward, he breathing fast after lunch.
    - A I measure oxygen, it is 85, so I sit him up and call doctor.
    - R He go to ICU and after one week he is okay.
    - L Now I check more early.
  hollow: [At one point I had a difficult case., I did what was necessary and followed the right approach., The result was a great success., I learned so much.]
  platitude: Patients can get worse at any time, so a nurse must always be observant and caring.
  boast: My clinical instincts are outstanding and I never miss anything.
- question: Tell me about a time you disagreed with a colleague.
  competency: Teamwork
  criteria: [I asked about their point of view., We reached an agreement.]
  as_duty:
    topic: coordinating with colleagues
    question: Give me an example of a good result you achieved while coordinating with colleagues. How did you get there?
    criteria: [I coordinated with colleagues.]
  strong:
    - S While we were planning the spring campaign, our designer wanted to spend the whole budget on video and I thought email would do better.
    - A I invited her for a coffee and asked what made her so sure, then proposed a two-week test of both.
    - R We agreed to split the budget 60 to 40, and sign-ups rose by a fifth.
    - L I realised that a small experiment settles more than a long argument.
  plain:
    - S me and another cook was arguing about who clean the grill at closing
    - A i ask him why he dont want and he say he miss his last bus so i offer to swap with morning prep
    - R we both agree and no more fight
  hollow: [I had a disagreement with someone a while ago., I communicated effectively and managed the situation professionally., We achieved a win-win., It showed me the importance of teamwork.]
  platitude: Disagreement is healthy. I always try to respect other opinions and I would look for a compromise.
  boast: I get along with absolutely everybody, and people always end up seeing that I am right.
- question: Tell me about a mistake you made at work.
  competency: Accountability
  criteria: [I admitted the mistake., I corrected it.]
  as_duty:
    topic: correcting errors in orders or payments
    question: This job involves correcting errors in orders or payments. Walk me through a recent example of how you did that.
    criteria: [I corrected errors in orders or payments.]
  strong:
    - S In my first year in payroll I entered the wrong overtime rate for 40 drivers.
    - A I told my manager that morning that it was my error, recalculated every payslip and arranged a same-day transfer.
    - R Everyone had the right pay by Friday and nobody filed a complaint.
    - L These days I have a second person check any rate change.
  plain:
    - S I send wrong pallet to customer in Leeds one time.
    - A I go to supervisor and say it is me, then I pick right one and drive it myself.
    - R Customer got it only three hours late.
    - L I learn to scan label two times.
  hollow: [Some time ago something went wrong on a project., I stepped up and took the appropriate actions., Things turned out fine., That was a great lesson.]
  platitude: Everybody makes mistakes. What matters is being honest and learning from them.
  boast: I do not really make mistakes because my attention to detail is exceptional.
- question: Describe a time you improved a process.
  competency: Initiative
  criteria: [I identified what was wasting time., I measured the improvement.]
  as_duty:
    topic: streamlining daily operations
    question: Give me an example of a good result you achieved while streamlining daily operations. How did you get there?
    criteria: [I streamlined daily operations.]
  strong:
    - S At the clinic, our month-end invoicing used to take four days.
    - A I timed each step and saw that most of it went on retyping, so I built a spreadsheet import.
    - R I tracked it for a quarter, and the job now takes a day and a half.
    - L Next time I would involve the receptionists sooner.
  plain:
    - S in our warehouse the best selling items were all the way at the back
    - A i noticed we lost loads of time walking so i moved them next to packing and counted picks before and after
    - R we went from 60 to 85 an hour
  hollow: [In a previous role there was room for improvement., I drove a strategic initiative and leveraged best practices., It delivered significant value., The experience made me stronger.]
  platitude: There is always a better way to do things, and continuous improvement should be everyone's goal.
  boast: I transform every company I join. Efficiency is my superpower.
- question: Tell me about a time you had to meet a tight deadline.
  competency: Planning
  criteria: [I set priorities., The work was finished on time.]
  as_duty:
    topic: delivering client orders on schedule
    question: This job involves delivering client orders on schedule. Walk me through a recent example of how you did that.
    criteria: [I delivered client orders on schedule.]
  strong:
    - S Two summers ago a client moved our tender date forward by ten days while half the office was on leave.
    - A I listed the sections, put the pricing first, and dropped the optional case studies.
    - R We submitted four hours before the cut-off and won the contract.
    - L What I took from it is to agree early on what can be cut.
  plain:
    - S We had wedding order, 300 cupcakes, and oven broke the day before.
    - A I decide do the most important first, the baking, at my friend bakery, and leave decoration for last.
    - R We deliver on time and bride was happy.
  hollow: [I remember a time with a lot of pressure., I worked hard and gave it my all., We got great results., I learned that anything is possible.]
  platitude: Time management is key. You have to be organised, and I usually make lists.
  boast: I have never missed a deadline in my life. I thrive under pressure like nobody else.
- question: Tell me about a time you helped someone who was struggling to learn.
  competency: Coaching
  criteria: [I found out what they were struggling with., I adapted how I taught.]
  as_duty:
    topic: teaching and training others
    question: Give me an example of a good result you achieved while teaching and training others. How did you get there?
    criteria: [I taught or trained others.]
  strong:
    - S A boy in my year five class was failing every fractions test last autumn.
    - A I sat with him and discovered that he thought a bigger denominator meant a bigger piece.
    - A So I switched from worksheets to cutting up paper pizzas.
    - R By Christmas he scored 17 out of 20.
    - L I now ask children to think aloud before I reteach anything.
  plain:
    - S new girl at the till kept getting stuck and the queue was huge
    - A i asked her which bit was hard, it was the voucher screen, so i drew her a cheat sheet instead of just telling her
    - R after a week she did it on her own
  hollow: [Once I worked with a person who needed support., I provided guidance and applied my leadership skills., They improved a great deal., It was very rewarding.]
  platitude: Everyone learns differently, and a good teacher is patient and encouraging.
  boast: I am a natural mentor and everyone I train becomes a star.
- question: Tell me about a time you won a difficult sale.
  competency: Selling
  criteria: [I found out what the buyer needed., I closed the deal.]
  as_duty:
    topic: winning new business
    question: This job involves winning new business. Walk me through a recent example of how you did that.
    criteria: [I won new business.]
  strong:
    - S Last spring a dental chain had turned us down twice and was about to renew with a rival.
    - A I visited two of their practices and asked the staff what slowed them down, then built the demo around missed appointments.
    - R They signed a three-year contract worth 90,000 dollars.
    - L I learned to talk to the users before the buyer.
  plain:
    - S one farmer he dont want buy our tractor, say too expensive
    - A i go his farm and ask what he need, then i show smaller model with monthly payment
    - R he buy it same week
  hollow: [I once had a very tough opportunity., I built a strong relationship and executed my strategy., It was a huge win., I gained a lot of insight.]
  platitude: Selling is all about relationships, and you should never take no for an answer.
  boast: I can sell anything to anyone. I am always number one.
- question: Describe a time you spotted a safety hazard.
  competency: Safety
  criteria: [I stopped the unsafe work., I reported the hazard.]
  as_duty:
    topic: inspecting equipment for safety
    question: Give me an example of a good result you achieved while inspecting equipment for safety. How did you get there?
    criteria: [I inspected equipment for safety.]
  strong:
    - S On a housing site in June I saw that a scaffold tie had come loose with two bricklayers on the top lift.
    - A I called them down, tagged the scaffold out and told the site manager.
    - R It was repaired by noon and nobody was hurt.
    - L I have walked the ties every morning ever since.
  plain:
    - S The guard on cutting machine was broken and my coworker still using.
    - A I press stop button and tell to foreman.
    - R They change guard that afternoon.
  hollow: [There was an occasion when something was not right., I acted decisively and took the proper measures., The outcome was excellent., It reinforced my values.]
  platitude: Safety always comes first and it is everybody's responsibility.
  boast: I have a perfect eye for danger and I am the safest worker you will find.
- question: Tell me about a time you used data to change a decision.
  competency: Analysis
  criteria: [I analysed the data., I presented the findings to the decision maker.]
  as_duty:
    topic: reporting on usage and sales figures
    question: This job involves reporting on usage and sales figures. Walk me through a recent example of how you did that.
    criteria: [I reported on usage or sales figures.]
  strong:
    - S Our director planned to close the Sunday service at the library because it looked quiet.
    - A I pulled a year of door counts, broke them down by hour, and showed her a chart in the budget meeting.
    - R She kept Sundays and cut Tuesday evenings instead, which saved the same amount.
    - L In hindsight I would have shared the numbers before the meeting.
  plain:
    - S boss wanted to order more of the blue jackets last winter
    - A i went through the sales and returns in excel and showed him half of them came back
    - R he ordered black ones instead and they sold out
  hollow: [In one project we faced an important choice., I took a data-driven approach and delivered insights., It made a real impact., I took away many learnings.]
  platitude: Decisions should always be based on data, because numbers do not lie.
  boast: I am a data genius and executives always follow my advice.
- question: Tell me about a time you had to learn something quickly.
  competency: Learning
  criteria: [I sought out help or material., I put what I learned into practice.]
  as_duty:
    topic: using office software systems
    question: Give me an example of a good result you achieved while using office software systems. How did you get there?
    criteria: [I used office software systems.]
  strong:
    - S When our bookkeeper left in January, I had a week to learn Xero before the VAT return.
    - A I did the online course in the evenings, asked our accountant to review a trial run, and then prepared the return myself.
    - R It was filed two days early with no corrections.
    - L I found that I learn fastest on a real task.
  plain:
    - S My first week in hotel, night clerk is sick and I never use booking system.
    - A I read manual and call colleague for question, then I check in all guests by myself.
    - R Thirty guests, no mistake.
  hollow: [I was once put in a new environment., I embraced the challenge and adapted., I exceeded all expectations., It was a real growth journey.]
  platitude: Lifelong learning is essential and one should always stay curious.
  boast: I pick up anything instantly. I am the fastest learner you will ever meet.
- question: Tell me about a time you repaired a machine that had broken down.
  competency: Maintenance
  held_out: true
  criteria: [I diagnosed the fault., I got the machine running again.]
  as_duty: {topic: repairing production equipment, question: Walk me through a recent example of repairing production equipment., criteria: [I repaired production equipment.]}
  strong:
    - S The bottling line's main conveyor stopped in the middle of a Friday night shift.
    - A I tested the motor and the sensors in turn, found a seized bearing and swapped it.
    - R The line was moving again in fifty minutes and the order shipped.
    - L Since then I keep two spares and grease them monthly.
  plain:
    - S Big dryer in our laundry not make heat one morning.
    - A I open back panel, check with meter, fuse is burn so I change it.
    - R Dryer work again before lunch.
  hollow: [We once had a significant technical setback., I applied my expertise and resolved it., Management was delighted., It was a formative experience.]
  platitude: Machines will always break, so good maintenance is essential.
  boast: There is no machine that I cannot fix. They call me the wizard.
- question: Describe a time you organised an event.
  competency: Organisation
  held_out: true
  criteria: [I made a plan., I coordinated other people.]
  as_duty: {topic: organising events, question: Give me an example of a good result you achieved while organising events., criteria: [I organised events.]}
  strong:
    - S In 2024 I was asked to run our charity's dinner for 180 guests on a small budget.
    - A I drew up a twelve-week schedule, booked the hall, and gave each of nine volunteers a job.
    - R The evening raised 14,000 pounds, double the year before.
    - L Next time I would confirm the caterer earlier.
  plain:
    - S our school had sports day and nobody want to run it
    - A i write list of games and times and i tell each parent where to stand
    - R 200 kids played and we finish before rain
  hollow: [I was once involved in a big occasion., I brought energy and made things happen., It was a tremendous success., I learned a great deal.]
  platitude: Good events need good planning, and details matter.
  boast: My events are legendary and everyone wants me to host.
- question: Tell me about a time you cut costs.
  competency: Cost control
  held_out: true
  criteria: [I found where the money was going., Spending went down.]
  as_duty: {topic: managing a budget, question: This job involves managing a budget. Tell me about a time you did that., criteria: [I managed a budget.]}
  strong:
    - S Our restaurant's food bill had crept up to 38 percent of sales last autumn.
    - A I weighed the waste for two weeks, saw that fish was the culprit, and moved to smaller daily orders.
    - R The bill came down to 31 percent, about 900 a month.
    - L It taught me to measure before blaming suppliers.
  plain:
    - S Office phone bill very high every month.
    - A I read all invoice and see we pay twelve line nobody use, I cancel them.
    - R Now we pay 300 dollar less.
  hollow: [At one stage finances were a concern., I optimised things strategically., The savings were impressive., It broadened my perspective.]
  platitude: Every penny counts and a business must always watch its costs.
  boast: I save fortunes wherever I go.
