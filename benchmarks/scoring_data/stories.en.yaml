# Model-written and model-labelled. A sentence starts with the aspects that it shows concretely:
# S situation, A own action, R result, L lesson, - none. `hollow` is well told and says nothing.
# `empty` holds whole answers that tell of no incident, and `brief` real ones that are terse or ramble.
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
  empty:
    - "I've resolved countless billing and delivery complaints over the years. Refunds, chargebacks, lost parcels, you name it. My satisfaction scores speak for themselves."
    - "i usually let them vent and then look at the account. most people just want to be heard. no particular one, its the same every day really"
    - "Honestly the billing complaints went to my supervisor. I just put the call through. I think she gave them credits or something."
  brief:
    - "guy was fuming his fridge never showed and we'd billed him twice, i heard him out, refunded the extra and got it on the next mornings van"
    - "So this woman rings on Christmas Eve, and I'd had no lunch, mind you, yelling that her hamper went next door and we'd charged her for express. I let her get it all out, took the twelve quid off and sent a new one by courier. She had it by four. Like I said, that was all me."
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
  empty:
    - "Leveraged best-in-class observability to troubleshoot backend services across the stack. I drove root cause alignment and championed a culture of reliability. The impact was significant."
    - "Oh, production, there's always something. Redis, Kafka, the load balancer, the pager going at three in the morning, and Grafana looks like a Christmas tree. Yeah, that's on-call for you."
    - "I would start with the logs and the latest deploy, then roll back if needed. After that I'd write a postmortem. That's how I would approach it anyway."
  brief:
    - "login kept 502ing, i traced it to a db connection never getting closed, fixed that and added a leak test. hasnt happened since"
    - "Right, the email worker died one Sunday, I was at my niece's party of all places. I sat in the car reading stack traces and found one malformed message crashing it over and over, so I put in a dead-letter queue and it can't jam like that now. The backlog cleared in an hour. Yep, that's about it."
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
  empty:
    - "Monitoring patients is something I do on every shift. Obs are four-hourly as a rule and anything worrying should go to the doctor. It's just routine, really."
    - "If a patient was deteriorating I would do a full set of vitals and use SBAR. I'd probably call outreach too. Yes, that is what I'd do."
    - "ive looked after hundreds of very sick patients on the ward. doctors always trusted my judgement. too many to pick one tbh"
  brief:
    - "bed 4 went grey on my tuesday round, i got a bp of 80 over 50 and bleeped the reg, turned out he was bleeding"
    - "There was this lovely retired postman, always doing the crossword, and one evening he couldn't finish a sentence. I redid his obs, pulse was 140 and all over the place, so I rang the on-call and rechecked him every fifteen minutes till she came. It was AF and they had it settled by morning. That's it, really."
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
  empty:
    - "Coordinated cross-functionally with colleagues to align on shared goals. Differences were turned into synergies through proactive communication. It was a win-win for all stakeholders."
    - "Offices are funny places, aren't they. Slack, the shared calendar, the thermostat, everybody has a view. You get all sorts. Nothing more to add really."
    - "i dont really get into disagreements. when there was one the team lead sorted it out between them. i just went with whatever they decided"
  brief:
    - "tom and me clashed over who got the van fridays, i asked why he needed it and it was his far route, so we agreed i'd take mornings. no late drops since"
    - "Priya wanted the stocktake on a Sunday and I really didn't, she's great by the way, we still have lunch. I asked what was behind it and she was worried about customers moving things, so I suggested two early starts and shared out the aisles. She said yes and we were done before opening. Nothing else, no."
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
  empty:
    - "Whenever there's an error in an order or a payment I believe in owning it. I always double check and I tell people right away. That's just my way of working."
    - "I have corrected thousands of payment errors in my career. Accuracy is what I'm known for. Ask any of my managers."
    - "Say an invoice went out wrong, I'd tell my boss and raise a credit note. Then I would apologise I guess. Can't think of a real one."
  brief:
    - "keyed 500 boxes instead of 50 once, told my boss it was me and rang the supplier to change it before the truck left"
    - "Oh, I paid the window cleaner twice in May, we've got two Daves on the system, don't ask. I went straight in to the finance manager and owned up, then phoned Dave and got the 240 back that week. I renamed both records too. So yeah, that one."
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
  empty:
    - "Spearheaded the streamlining of daily operations using lean principles. I unlocked efficiencies and embedded continuous improvement end to end. It really moved the needle."
    - "theres so much paperwork in ops, clipboards, spreadsheets, sign off sheets. and the printer is always jammed. every place is the same lol"
    - "Some consultants came in and redid the process. I wasn't part of it, I just used the new forms. They seemed fine."
  brief:
    - "saw we lost ages handwriting labels every morning so i set up a mail merge, timed it and 50 mins went to 10"
    - "Opening up at the cafe took forever, and I am not a morning person. I noticed we went down to the cellar six times, so I made up one trolley the night before. I clocked it for two weeks and it went from forty minutes to twenty-five. Yes, my idea."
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
  empty:
    - "Delivering client orders on schedule has been my bread and butter for ten years. I've hit every deadline thrown at me. Plenty of examples, all successful."
    - "I tend to make a list and do the urgent things first. Clients like to be kept informed. It depends on the order, really."
    - "With a rush order I would look at lead times and work backwards. maybe ask for overtime. yeah i think that would work"
  brief:
    - "client needed 200 shirts by friday and we lost a day to a power cut, so i ran theirs first and bumped the stock jobs. went out thursday night"
    - "So the council wanted their banners three days early, this was the week my car died too. I worked out the big ones needed longest to dry, printed those first and left our own samples till after. I dropped the lot off with an hour to spare. That's the story."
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
  empty:
    - "Teaching and training others is all about patience. Some people are visual and some are hands on, so I normally mix it up. That's my general philosophy."
    - "We had a trainer who did all that. New starters sat near me sometimes but I never taught them as such. No, not personally."
    - "Delivered impactful learning journeys and empowered colleagues to reach their potential. I fostered a growth mindset throughout. Capability was uplifted across the board."
  brief:
    - "our apprentice kept cutting short, i watched him and he couldnt read sixteenths so i ditched explaining and colour marked a tape. spot on in a week"
    - "Maria, she's the one who brings in the cakes, just could not get the booking screen. I sat by her and realised the English abbreviations were what lost her, so I binned the manual and we practised with screenshots she labelled in Spanish. She did a whole Saturday alone after that. Mm, that's all."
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
  empty:
    - "I've closed more tough deals than I can count. Winning new business is in my blood and I always smash quota. Like I say, top performer."
    - "Sales is a funny game. Cold calls, the CRM, gatekeepers, procurement going quiet in August, lots of motorway coffee. You know how it is."
    - "i would find the decision maker and ask about there pain points. then id handle objections and close. thats what id do with any prospect"
  brief:
    - "gym owner said no twice, i asked what bugged him and it was the lock in, so i offered month to month and he signed that day"
    - "There was a haulage firm we'd never got into, out past the ring road, terrible parking. I got chatting to the transport manager and learned all she cared about was night callouts, so I rewrote the quote around a two-hour response. She signed for thirty trucks in June. Yeah, I did that myself."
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
  empty:
    - "Equipment should be inspected before every use. I always keep an eye on guards, cables and PPE. Safety first, that's all there is to it."
    - "The safety officer did the inspections at our place. I heard he found a bad ladder once. I wasnt on that day."
    - "Championed a zero-harm culture and drove proactive hazard awareness. Equipment safety was embedded in everything we did. Outcomes were best in class."
  brief:
    - "found a split hose doing the forklift check monday, made the driver get off, took the key and told the supervisor. fixed by 2"
    - "I was going over the grinders before break, freezing morning it was, and the one Kev was using had bare copper showing by the plug. I had him put it down, unplugged it and wrote it up for the foreman. It got a new lead that day and nobody got a shock. That's pretty much it."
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
  empty:
    - "Leveraged usage and sales figures to surface actionable insights for leadership. I enabled data-driven decision making at scale. It added a lot of value."
    - "oh i love a spreadsheet. pivot tables, vlookups, power bi, the monthly pack with all the tabs. numbers everywhere in that job. yep"
    - "I'd pull the sales figures, look for a trend and make a chart. Then I would show whoever was deciding. Hypothetically, I mean."
  brief:
    - "owner wanted to axe the soup, i added up 6 months of till data and showed her it was our best margin at lunch. soup stayed"
    - "My manager was about to renew eighty design licences, he's a renew-everything sort of man, bless him. I exported the logins, counted only thirty-one people active since spring and took him a one-pager. He bought thirty-five. Nothing to add, really."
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
  empty:
    - "I've mastered every office software system I have ever been given. Word, Excel, Outlook, SAP, all of it. People are amazed at how fast I am."
    - "Normally I just click around and watch videos when something is new. Practice is the best teacher. No specific time, just in general."
    - "havent really had to, we used the same system the whole time. IT set everything up for us. so not much to say"
  brief:
    - "had 2 days to figure out mail merge, watched some youtube and got sue to check my test, then sent all 600 renewal letters fine"
    - "They switched us to Sage the week I got back from Tenerife, so I'd missed the training, typical. I borrowed Ann's notes and rang the helpline twice, then put through that Friday's ninety invoices on my own. They balanced first go. Yes, that was me."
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
  empty:
    - "Production equipment, well, it's all bearings, belts, PLCs and grease. The old presses have a mind of their own and the spares are never in stores. That's factory life."
    - "I would lock it out first and check the power, then the sensors. If it's mechanical I'd order the part. That would be my approach."
    - "Ive repaired every kind of production machine going. Downtime is never a problem when im on shift. Loads of times, yeah."
  brief:
    - "labeller died mid run, i metered it and found a snapped wire on the photo eye, resoldered it and we were going in 20 mins"
    - "The dough mixer quit at four in the morning, and you don't want to meet our baker at that hour. I could hear the motor spinning with nothing turning, so I pulled the cover, found a sheared key on the pulley and fitted a new one. Bread went out on time. That's all it was."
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
  empty:
    - "Orchestrated high-impact events that delivered memorable stakeholder experiences. I owned the vision and ensured seamless execution. Feedback was extremely positive."
    - "My colleague organised the events really. I went along to most of them and they were good. She did the venue and all that."
    - "with events you always want the venue booked early and a good checklist. catering is usually the headache. thats my advice anyway"
  brief:
    - "did our street party last june, wrote a timetable and put 6 neighbours on food, tables and music. 90 people came"
    - "So I got landed with Frank's retirement do, forty years he'd been there, imagine. I mapped out the four weeks, booked the rugby club and had Jo do invites and Sam the slideshow. Seventy turned up and he cried. Yeah, I ran it."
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
  empty:
    - "I have managed budgets of all sizes and always come in under. Cost cutting is a real strength of mine. It's happened many times."
    - "Budgets, eh. Purchase orders, accruals, cost centres, and everything's dearer, even the toner. Finance always wants a forecast. So yeah."
    - "If I was managing the budget I'd go line by line and renegotiate with suppliers. There is usually some fat. I would start there."
  brief:
    - "my depot budget was over so i went thru the bills, saw we paid for 3 skip pickups a week half empty and cut it to one. saved 400 a month"
    - "I held the purse for the nursery, which I never asked for, by the way. Going through the statements I saw agency cover was eating a fifth of it, so I moved that money to two part-timers of our own. We finished the year six thousand lower. That's the gist."
