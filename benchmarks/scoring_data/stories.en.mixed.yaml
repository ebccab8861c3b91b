# Model-written and model-labelled; the people in it are fictional.
- question: Tell me about a time you designed an API that others depended on.
  competency: API design
  criteria: [I asked the callers what they needed., I kept existing clients working.]
  as_duty:
    topic: developing APIs
    question: This job involves developing APIs. Tell me about a time you did that. How did you know that what you built worked?
    criteria: [I developed APIs., I tested my work.]
  strong:
    - S Three mobile teams depended on our orders API, which needed nine calls to draw one screen.
    - A I asked each team which fields they really used and designed a single summary endpoint from their answers.
    - '- This was the summer we moved offices, by the way.'
    - A I left the v1 routes in place behind an adapter and replayed a week of traffic against both versions as a test.
    - R Nine calls became one, and no old app broke.
  plain:
    - S couriers kept polling us for parcel status
    - A i rang their devs, they wanted push so i coded a webhook, left the old url running and tried both with 50 fake parcels
    - R polling fell by two thirds and nobodys integration broke
  beside:
    - S Our warehouse API returned dates in three formats.
    - A I picked a new schema on my own and switched off the old routes the same night.
    - R Two client apps broke for a day, but the service shrank by 2,000 lines.
  claim:
    - A I designed the partner API for a ticketing platform.
  hollow: [Many people relied on one piece of work., I gave it careful thought., It was well received.]
  parrot: [Last year I was developing an API that others depended on., I designed the API so that others could depend on it., The API design was a success.]
  platitude: A good API is a promise to its users.
  boast: My APIs are the cleanest you will ever see.
  empty:
    - "Architected scalable, developer-first APIs that empowered downstream consumers. I championed robust contracts and quality. Adoption was strong."
    - "REST, GraphQL, gRPC, everyone has a favourite. Then there's Swagger and pagination and the endless arguing about status codes. Developing APIs is like that. Yep."
    - "i would version it and write contract tests. id talk to the consumers first probably. havent got a specific one"
  brief:
    - "asked the ios guys what they were missing, built them a /v2/cart with totals, left v1 up and ran both apps test suites on it. all green"
    - "Finance's scripts all hit our invoices endpoint, ancient thing, older than the intern. I sat with them and they wanted date filters, so I added those as optional params and replayed their last month of calls to check the old responses were identical. Their export went from an hour to five minutes. That was my work, yes."
- question: Describe a time you dealt with an unreliable data pipeline.
  competency: Data engineering
  criteria: [I found why the loads failed., I added an alert for bad data.]
  as_duty:
    topic: maintaining data pipelines
    question: Walk me through a recent example of maintaining data pipelines. What was wrong, and how did you find out?
    criteria: [I maintained data pipelines., I found the cause of the problem.]
  strong:
    - S Finance opened an empty revenue table about one morning in five.
    - A I lined up the Airflow logs with the vendor's upload times and saw that we were reading their file while it was half written.
    - A I made the job wait for a completion marker and set a row-count check to page us.
    - R We have had ninety clean mornings in a row.
    - L I no longer assume that a file which exists is finished.
  plain:
    - S our data pipeline crash every monday
    - A i read the logs, weekend file have extra column, so i load by column name and add slack alert when too many null
    - R no crash since march
  beside:
    - S The nightly stock pipeline died twice a week and nobody knew why.
    - A I moved its start to 2 a.m. and set it to retry five times, without looking any further.
    - R The report was ready by eight on all but one day that quarter.
  claim:
    - A I maintained forty Airflow jobs for a retailer.
  hollow: [Things kept going wrong., I took ownership., Stability returned.]
  parrot: [I was maintaining a data pipeline that was unreliable., I dealt with the unreliable parts of the pipeline., Pipeline reliability rose by 40%.]
  platitude: Garbage in means garbage out.
  boast: Pipelines never fail on my watch.
  empty:
    - "I've maintained hundreds of data pipelines and fixed every kind of failure. Airflow, dbt, Spark, I know them inside out. Mine just don't break."
    - "Pipelines usually fail because of schema drift or late files. I tend to check the logs first. Good alerting matters, in general."
    - "data engineering owned that. i just told them when my dashboard was empty. no idea what the cause was"
  brief:
    - "nightly load kept dying mondays, i dug in and the vendor sent an empty csv on sundays, so i handled that and added a row count alert"
    - "Our sales feed fell over every few days, always while I was making coffee, I swear. I diffed the good and bad files and one shop was putting commas in its prices, so I fixed the parser and set a Slack ping for non-numeric values. No failed runs since April. That's about it."
- question: Tell me about a time you handled a security vulnerability.
  competency: Security
  criteria: [I worked out which systems were exposed., I patched the flaw.]
  as_duty:
    topic: managing vulnerabilities
    question: This job involves managing vulnerabilities. Give me an example. How did you make sure that nothing was missed?
    criteria: [I managed vulnerabilities., I checked the result.]
  strong:
    - S A remote code execution vulnerability in our image library was announced on a Friday night.
    - A I searched the lockfiles of sixty services and found seven exposed, two of them public.
    - A We split the customer notices among the team, while I upgraded the library in all seven and rescanned each.
    - R The scans were clean by Saturday noon, and the logs showed no break-in.
  plain:
    - S vpn boxes had that login bypass bug
    - A i pulled firmware versions for all 12 offices, 4 had the bad one so i flashed them and ran the scanner again
    - R all 4 came back clean same nite
  beside:
    - S A researcher who had reported a vulnerability was about to publish because nobody had answered him.
    - A I rang him to apologise and got his 500 dollar bounty paid, leaving the technical side to another team.
    - R He put off his post for thirty days.
  claim:
    - A I ran the vulnerability programme at a regional bank.
  hollow: [A serious risk came to light., I acted swiftly., Everyone was reassured.]
  parrot: [While managing vulnerabilities I came across a security vulnerability., I handled the vulnerability securely., Our security improved a great deal.]
  platitude: Security is everyone's responsibility.
  boast: No hacker has ever got past me.
  empty:
    - "Drove a risk-based approach to managing vulnerabilities and strengthened our security posture. I shifted security left across the organisation. Nothing was missed."
    - "Were a critical CVE to land, I would check the asset inventory and patch by severity. I'd rescan afterwards. That would be the plan."
    - "security never stops, its CVEs and nessus reports and patch tuesday and people clicking links. the scanner moans about everything. so yeah"
  brief:
    - "when log4j hit i grepped all our builds, found 7 services with it, bumped them that night and rescanned clean"
    - "That OpenSSH hole came out the day I was meant to be at the dentist, still haven't been. I queried versions across the fleet, got 23 boxes with the bad one open to the internet and upgraded them in batches. Then I ran the query again and it came back zero. Me, yes."
- question: Describe a time you decided to drop a product feature.
  competency: Product judgement
  criteria: [I looked at how much the feature was used., I gave its users an alternative.]
  held_out: true
  as_duty:
    topic: analysing product usage
    question: Walk me through an example of analysing product usage. How were the results used?
    criteria: [I analysed product usage., I found something that informed a decision.]
  strong:
    - R We got a whole engineer back by killing our built-in chat.
    - S It had been producing a third of our bug reports.
    - A I queried six months of events, saw that only 41 of 3,000 accounts ever sent a message, and took that to the roadmap meeting as the reason to retire it.
    - '- I had rather liked the little typing animation.'
    - A I wrote to those 41 and moved them to our Slack integration.
  plain:
    - S fax export feature broke evry release
    - A i checked usage, just 9 clinics, so i decided to drop it and set them up with secure email insted
    - R all 9 stayed and releases take a day less
  beside:
    - S The licence for our map feature was about to go up to 30,000 a year.
    - A I cancelled it on price alone and took the tab out with nothing in its place.
    - R We finished the year under budget.
  claim:
    - A I owned the roadmap for an invoicing app.
  hollow: [There was a hard call to make., I weighed everything up., It proved right.]
  parrot: [I was analysing the product when a feature needed dropping., I made the decision to drop that product feature., The product was better for it.]
  platitude: Strategy is about saying no.
  boast: My product instincts are never wrong.
  empty:
    - "Analysing product usage is something I do constantly. I believe in killing features that don't earn their keep. Funnels and retention tell you most things."
    - "Our head of product made those calls. An analyst ran the numbers and I heard about it at the all-hands. I wasn't involved beyond that."
    - "I have sunset loads of features and always been right. my product sense is very strong. the data always backs me up"
  brief:
    - "checked the logs and only 14 of 9000 accounts used fax export, so i killed it and moved them to emailed pdfs"
    - "We had this in-app chat, the founder's baby, awkward. I pulled six months of events and under one percent had ever sent a message, so I made the call to retire it and set those teams up with our Slack link. None of them left. That's the long and short of it."
- question: Tell me about a time you made a product more accessible.
  competency: Inclusive design
  criteria: [I tried it with disabled users., I fixed a barrier in the interface.]
  as_duty:
    topic: designing user interfaces
    question: This job involves designing user interfaces. Give me an example. How did you arrive at the final version?
    criteria: [I designed user interfaces., I revised the design after feedback.]
  strong:
    - S Blind customers were phoning us because our booking interface was not accessible.
    - A I drew a new calendar and watched five screen reader users try the prototype.
    - A They told me the grid was exhausting, so I redesigned it with a labelled field for typing the date.
    - R All five booked unaided in the second round, against one in the first.
    - L Passing a checklist is not the same as being usable.
  plain:
    - S ppl with tremors kept hitting delete in our pill app
    - A i mocked up a new screen, 3 users with parkinsons tried it and said still too tight so i doubled the buttons and moved delete to a menu
    - R wrong deletes went from 60 a month to 4
  beside:
    - S A council would not buy our product without an accessibility statement.
    - A I ran an automated checker and wrote up its 23 findings, though we changed nothing on screen.
    - R They accepted the document and signed in May.
  claim:
    - A I led accessibility work on a banking app.
  hollow: [Some people were being left out., I championed their cause., It made a real difference.]
  parrot: [I was designing user interfaces for a product that needed to be accessible., I made the product more accessible through design., Accessibility went up by 35%.]
  platitude: Good design works for everyone.
  boast: Nobody knows accessibility like I do.
  empty:
    - "Championed inclusive, user-centred design and delivered delightful user interfaces. Accessibility was baked into our DNA. We iterated to excellence."
    - "Oh, interfaces. Figma files, contrast ratios, ARIA labels, forty shades of grey in the design system. Everyone wants the logo bigger. That's design."
    - "I'd follow WCAG and try it with a screen reader. Ideally i would get disabled users in as well. Not had the chance yet."
  brief:
    - "had 2 blind customers try my checkout design, both got stuck on the date picker so i redid it as plain text boxes and they got through"
    - "I'd drawn these sleek little sliders for our thermostat app, so proud of them, honestly. Then I tried it with three people with Parkinson's and they told me they couldn't land on a number, so I replaced them with big plus and minus buttons. All three managed it next round. Yes, that was mine."
- question: Describe a time a machine learning model of yours underperformed.
  competency: Machine learning
  criteria: [I examined the cases that it got wrong., I improved the training data.]
  as_duty:
    topic: improving prediction models
    question: Give me an example of improving prediction models. How did you judge the result?
    criteria: [I improved prediction models., I measured the effect.]
  strong:
    - S Our receipt classifier scored 95% offline and far worse with customers.
    - A I went through 300 misses by eye, and most were crumpled photos taken in dim restaurants.
    - A I labelled 4,000 pictures like those, retrained, and compared old and new on the same untouched week.
    - R Live accuracy rose from 78% to 91%.
  plain:
    - S my spam model underperform in spanish
    - A i read 100 wrong prediction, they was normal invoices, so i add 2000 spanish invoice to training and score again on same test set
    - R false alarm from 12% to 3%
  beside:
    - S My recommendation model was getting fewer clicks than the old bestseller list.
    - A I switched it off that afternoon, put the list back and shelved the project.
    - R Clicks returned to 4% within two days.
  claim:
    - A I trained churn models for a telecom company.
  hollow: [The numbers were disappointing., I kept iterating., We got there eventually.]
  parrot: [A machine learning model of mine was underperforming., I improved the model with machine learning techniques., Its predictions improved by 20%.]
  platitude: All models are wrong, but some are useful.
  boast: My models always beat the state of the art.
  empty:
    - "I've improved countless prediction models, always with big gains. XGBoost, transformers, whatever you like. My metrics are consistently top tier."
    - "usually when a model underperforms its the data. i like to look at precision and recall and watch for overfitting. thats the general idea"
    - "The senior scientist did the retraining. I sat in on some of the meetings. I think the AUC went up, but it wasn't my work."
  brief:
    - "my plate reader kept missing, i looked thru the fails and they were all night shots, labelled 2k dark ones and retrained. 81 to 93 on the holdout"
    - "My ticket classifier was embarrassing, support had a nickname for it, which I won't repeat. I read two hundred of its misses and found refunds had been tagged as billing in the training set, so I relabelled those and retrained. F1 on the held-back month rose from 0.71 to 0.84. That's it, basically."
- question: Tell me about a time you automated a software release.
  competency: Delivery engineering
  criteria: [I replaced manual steps with a script., I provided a way to roll back.]
  as_duty:
    topic: automating deployments
    question: This job involves automating deployments. Give me an example. How did you know that what you built worked?
    criteria: [I automated deployments., I tested my work.]
  strong:
    - S Every release meant someone following a 31-step wiki page until midnight.
    - A We agreed as a team to automate deployments, and I wrote the GitHub Actions workflow that does those steps.
    - A I kept the previous image warm so that one command rolls back, and tested that by shipping a broken build to staging.
    - '- The wiki page is still there, for sentimental reasons.'
    - R A release now takes eleven minutes and we do four a day.
  plain:
    - S we used to ftp the site up by hand
    - A i wrote a bash script that uploads to a new folder and flips a symlink, flip it back to undo, tried both ways on the spare box first
    - R 2 hrs down to 3 mins
  beside:
    - S Our release automation project was stuck without a build server.
    - A I got three quotes and talked finance into paying for the cheapest.
    - R The server came in two weeks and the platform team could start.
  claim:
    - A I built deployment pipelines in Jenkins.
  hollow: [The old way was painful., I modernised things., Life got easier.]
  parrot: [Our software releases were in need of automation., I automated the release by automating deployments., Releases became far more automated.]
  platitude: If it hurts, do it more often.
  boast: I can automate anything in an afternoon.
  empty:
    - "Transformed the release lifecycle by automating deployments with cloud-native CI/CD. I accelerated velocity and enabled DevOps excellence. It was a game changer."
    - "I would put it all in a pipeline with blue-green and a rollback step. Smoke tests would tell me it worked. Something like that."
    - "jenkins, argo, helm charts, yaml for days. nobody likes a friday deploy and staging is always broken. thats releases for you lol"
  brief:
    - "turned our 14 step ship checklist into one bash script with an undo flag, tried both ways on staging first. takes 4 mins now"
    - "We used to copy files up by hand on Thursday nights, with pizza, I do miss the pizza. I wrote a workflow that builds it and flips a symlink, keeping the last version so you can flip back, and I pushed a broken build on purpose to prove it. Two hours became six minutes. Like I said, I wrote it."
- question: Describe a time you worked on difficult legacy code.
  competency: Maintainability
  criteria: [I captured the old behaviour in tests., I restructured the code in small steps.]
  held_out: true
  as_duty:
    topic: refactoring legacy code
    question: Walk me through an example of refactoring legacy code. How did you know that what you built worked?
    criteria: [I refactored legacy code., I tested my work.]
  strong:
    - S Shipping prices came out of one 3,000-line PHP function whose author had left in 2014.
    - A I recorded its output for 800 real baskets and turned those into a test suite.
    - A Then I pulled out one carrier per pull request, running the suite each time, for five weeks.
    - R Adding the next carrier took two days instead of a month.
    - L I pin down what a thing does before judging how it does it.
  plain:
    - S legacy tax module, everyone scared of it
    - A i wrote 40 tests for what it did already then refactored one function a day keeping them green
    - R half the size now and the april rate change took an hour
  beside:
    - S Our legacy Delphi program refused to start on the new laptops.
    - A I left the source untouched and set it up in a Windows 7 virtual machine.
    - R All twelve clerks were working again by Tuesday.
  claim:
    - A I maintained a twenty-year-old COBOL billing system.
  hollow: [I inherited a real mess., I chipped away patiently., It is much healthier now.]
  parrot: [At my last job there was difficult legacy code., I worked on the legacy code by refactoring it., The code became 50% less difficult.]
  platitude: Leave the code better than you found it.
  boast: I can read any codebase in a day.
  empty:
    - "Legacy code should be refactored gradually, with tests. I always try to leave things cleaner than I find them. Rewrites are usually a mistake, in my opinion."
    - "Ive refactored some of the worst legacy code you can imagine. Huge monoliths, no docs. Never broke a thing, honestly."
    - "We did have an old PHP system but a contractor looked after it. I stayed on the new stuff. So I can't say I have."
  brief:
    - "900 line tax function, i snapshotted its output for 60 real orders as tests then split it up one bit per commit. all still passed"
    - "The shipping calculator was written by a guy who left to keep bees, true story. I pinned what it did with forty tests, quirks and all, then pulled out one carrier a day and ran them each time. Adding DHL afterwards took an afternoon. Nothing more, really."
- question: Tell me about a time you worked with unclear requirements.
  competency: Handling ambiguity
  criteria: [I asked questions to uncover the real need., I got the scope agreed in writing.]
  as_duty:
    topic: gathering requirements
    question: This job involves gathering requirements. Give me an example. How did you find out what the person needed?
    criteria: [I gathered requirements., I listened to what the person wanted.]
  strong:
    - S The only requirement from the depot manager was that he wanted more visibility.
    - A I sat with him and asked what he would do differently if he had it, and he said he just wanted to know by seven which vans would be late.
    - A I wrote those requirements on one page and had him sign it.
    - R We delivered a morning text message in a week instead of a three-month dashboard.
  plain:
    - S client just said make the brochure pop
    - A i asked who its for and what they shud do after reading, she said retirees booking tours, so i emailed a 5 point list of whats included and got her ok
    - R first draft aproved
  beside:
    - S My director left for a month with only a sticky note saying welcome pack.
    - A I guessed at it and copied the layout of the one from my previous firm.
    - R She used it for the six starters in September.
  claim:
    - A I gathered requirements for hospital IT projects.
  hollow: [Nothing was well defined., I embraced the uncertainty., It all came together.]
  parrot: [I was gathering requirements and they were unclear., I worked to make the unclear requirements clear., The requirements were met in full.]
  platitude: Assumptions are the root of all failure.
  boast: I know what clients want before they do.
  empty:
    - "Engaged stakeholders in gathering requirements and translated ambiguity into actionable deliverables. I ensured alignment throughout. Value was realised."
    - "Requirements, ha. Jira tickets with one line, user stories, sticky notes all over the wall, and nobody knows what they want. Same everywhere. Yeah."
    - "i would set up a workshop and ask open questions. then id write it up for sign off. thats how i'd go about it"
  brief:
    - "ops boss asked for \"a dashboard\", i kept asking what for and he really just wanted a daily list of late orders, wrote that up and he okayed it by email"
    - "The clinic manager just said make booking better, and she talks at a hundred miles an hour, lovely woman. I asked her to take me through a bad day and heard that no-shows were the real trouble, so I put text reminders on one page and she signed it. We built only that. Yep, that's it."
- question: Describe a time you persuaded a senior person to change their mind.
  competency: Influence
  criteria: [I backed my case with evidence., I proposed a small trial.]
  as_duty:
    topic: working with senior stakeholders
    question: Give me an example of working with senior stakeholders. How did you reach agreement?
    criteria: [I worked with senior stakeholders., I listened to the other side's concerns.]
  strong:
    - S Our owner was set against opening the garden centre on Sundays.
    - A I asked what worried her, and it was paying wages for an empty shop.
    - A I showed her the car park camera count, ninety cars turning round each Sunday, and suggested four Sundays with three staff.
    - '- She is a formidable woman, she still drives the forklift.'
    - R She agreed, each day cleared 2,000 after wages, and we have opened ever since.
  plain:
    - S director didnt want home working
    - A i asked why, he feared missed calls, so to persuade him i showed our 97% answer rate from the snow week and said lets try 2 people for a month
    - R he said yes, now whole team does fridays
  beside:
    - S Our managing director cancelled the summer party.
    - A I caught him in the lift and simply begged him, as a personal favour, to bring it back.
    - R He laughed and reinstated it that afternoon.
  claim:
    - A I advised the board of a logistics firm.
  hollow: [Leadership saw it differently., I made my case with conviction., They came round.]
  parrot: [A senior stakeholder needed to change their mind., I used persuasion to persuade that senior person., Their mind was changed successfully.]
  platitude: Influence is built on trust.
  boast: Executives always end up agreeing with me.
  empty:
    - "I have influenced senior stakeholders at every level, right up to the board. Executives tend to come round to my view. It happens all the time."
    - "With senior people you need to be brief and bring evidence. I usually try to see it from their side. No one occasion comes to mind."
    - "my manager did the talking to the directors. i was cc'd on some of it. they agreed in the end i think"
  brief:
    - "cfo was against card readers, i heard her out on fees then showed her 40 walkouts in a week and asked for one till for a month. she rolled it out"
    - "Our director hated the idea of late opening, he's very old school, fountain pen and all. I asked what worried him, which was wages, then showed him the log of 120 missed evening calls and suggested just four Thursdays. He agreed, and it's permanent now. That was me, yeah."
- question: Tell me about a time you had too many competing priorities.
  competency: Prioritisation
  criteria: [I ranked the tasks by their consequences., I told people whose work would be delayed.]
  as_duty:
    topic: planning workloads
    question: This job involves planning workloads. Give me an example. How did you keep to time?
    criteria: [I planned workloads., I worked out a schedule.]
  strong:
    - S With a colleague off sick, I had fourteen requests from three partners in a single week.
    - A I sorted them by what being late would cost, which put two court filings first and the newsletter last.
    - A I blocked each into my calendar by half day and rang the partner whose five items would slip to Tuesday.
    - R Both filings went in a day early and the rest met the new date.
  plain:
    - S payroll, audit pack and 3 reports all due same week
    - A payroll first cos ppl dont get paid otherwise, audit next cos of the fine, i made a day by day plan and told sales their reports come monday
    - R wages out on time and no fine
  beside:
    - S Eleven print jobs all came in as top priority on one Thursday.
    - A I said nothing to anyone and did them in the order they arrived until four in the morning.
    - R All eleven were on the van by nine.
  claim:
    - A I handled the diaries of four directors.
  hollow: [Everything landed at once., I stayed focused., I got through it.]
  parrot: [I had too many competing priorities in my workload., I prioritised those priorities with careful planning., My workload was delivered successfully.]
  platitude: If everything is urgent, nothing is.
  boast: I can juggle more than anyone I know.
  empty:
    - "Proactively planned workloads and balanced competing priorities in a fast-paced environment. I leveraged agile prioritisation to maximise throughput. Everything was delivered."
    - "Oh it never stops, the inbox, the Trello board, post-its on the monitor. Everything's urgent according to somebody. You know what it's like."
    - "I'd sort things into urgent and important and block out my calendar. If something had to slip I would say so. Probably that."
  brief:
    - "payroll, an audit pack and a newsletter all due one friday, i put payroll first since people dont get paid otherwise, blocked out the days and told marketing theirs was tuesday"
    - "Five jobs landed in one week in March, and I had a stinking cold. I ordered them by what a miss would cost, so the permit with the fine went top, drew up a day-by-day plan and rang the two clients who'd be waiting till Monday. Everything hit the new dates. That's all, I think."
- question: Describe a time you received critical feedback.
  competency: Openness
  criteria: [I asked for specific examples., I changed how I worked.]
  held_out: true
  as_duty:
    topic: presenting to clients
    question: This job involves presenting to clients. Tell me about a time you had to get better at it. How did you get your message across?
    criteria: [I presented to clients., I used plain language.]
  strong:
    - S My manager's feedback was that clients left my pension presentations confused.
    - '- That stung, and I sulked for a weekend.'
    - A I asked her to show me exactly where, and she marked eleven bits of jargon in one recording.
    - A At the next client presentation I dropped them all and said things like what you will get each month instead of annuitised yield.
    - R My session rating went from 2.9 to 4.5.
  plain:
    - S boss say my client demo too technical
    - A i ask him which part exactly, he show 3 slide, so next demo i use easy word like waiting time not latency
    - R client understand and book second meeting
  beside:
    - S My review said that I had been late eleven times.
    - A I thought it unfair, so I sent HR my badge records and carried on as before.
    - R They struck the comment out and restored my bonus.
  claim:
    - '- I am open to constructive feedback.'
  hollow: [I heard something hard about myself., I took it on board., I grew as a person.]
  parrot: [I once received critical feedback on presenting to clients., I received the feedback constructively., Later feedback was far less critical.]
  platitude: Feedback is a gift.
  boast: I take criticism better than anybody.
  empty:
    - "Feedback is a gift and I always take it on board. When presenting to clients I try to keep it simple. I'm always improving, generally speaking."
    - "ive presented to hundreds of clients and they always love it. any feedback i got i nailed straight away. yeah loads of times"
    - "I haven't presented to clients much, the account director did that. I clicked the slides along. No one really gave me feedback."
  brief:
    - "boss said my pitch lost the client, i asked which bits and it was the acronyms, so next meeting i said it all in everyday words and they renewed"
    - "A client told me my quarterly review was gibberish, which stung, I sulked the whole train home. I rang and asked her to point to the slides, then redid it with things like cost per sale instead of ROAS and gave it again. She approved the budget on the spot. So, yeah."
- question: Tell me about a time you were asked to do something unethical.
  competency: Integrity
  criteria: [I refused the request., I reported it to someone responsible.]
  as_duty:
    topic: ensuring compliance with regulations
    question: Give me an example of ensuring compliance with regulations. How did you make sure that the rules were met?
    criteria: [I ensured compliance with regulations., I corrected what did not meet the rules.]
  strong:
    - S The night before an inspection, my supervisor asked me to sign training certificates for six drivers who had never attended.
    - A I told him no and emailed our compliance officer.
    - A I took the six off fuel deliveries, as the regulations require, and booked them on that week's course.
    - R All six qualified by Friday and the inspector gave us no penalty.
    - L Saying no is easier with a legal way forward in hand.
  plain:
    - S manager told me put new dates on expired chicken
    - A i said no, binned all 14 packs like the food rules say and rang the area manager
    - R he got a written warning and it never happend again
  beside:
    - S My boss asked me to post five fake reviews of our hotel.
    - A I am not proud of it, but I wrote them that evening and told nobody.
    - R The site spotted them and hid our listing for a month.
  claim:
    - A I served on the ethics committee of an insurer.
  hollow: [My values were once tested., I stayed true to myself., I have no regrets.]
  parrot: [I was asked to do something unethical regarding compliance., I responded to the unethical matter ethically., Compliance was ensured as a result.]
  platitude: Integrity is what you do when nobody is watching.
  boast: I am the most honest person you will meet.
  empty:
    - "Ensured compliance with regulations by embedding a culture of integrity. I upheld robust governance frameworks at all times. Standards were never compromised."
    - "If anyone asked me to do something dodgy I would say no and go to HR. I'd never break the rules. It hasn't come up though."
    - "compliance is all policies and audits and those e-learning modules. GDPR, AML, the gifts register. so many forms. thats about it"
  brief:
    - "supervisor told me to backdate the fridge temp logs, i said no, marked the gaps as missed, restarted the checks and told the area manager"
    - "A sales lead wanted me to open an account with no ID, for his golf mate, it's always golf. I told him I wouldn't, reported it to our compliance officer, then found two more of his like it and froze them until I had the passports. The audit passed in June. Nothing else to say."
- question: Describe a time you had to deliver bad news.
  competency: Communication
  criteria: [I told them promptly in person or by phone., I offered them options.]
  as_duty:
    topic: communicating with customers
    question: This job involves communicating with customers. Give me a difficult example. How did you get your message across?
    criteria: [I communicated with customers., I used plain language.]
  strong:
    - S Nine days before a couple moved in, their stone worktop cracked at our factory.
    - 'A I phoned within the hour and skipped the trade talk: it is broken, and a new one takes a month.'
    - A I said they could have a free temporary top or a different stone from stock.
    - R They took the temporary one, moved in on the day and later sent her sister to us.
  plain:
    - S bad news for a customer, her engine was done for
    - A i rang right away, no jargon just said fixing costs more than the cars worth, and offered a used engine or 400 for scrap
    - R she took the used engine and thanked me
  beside:
    - S Our evening pottery course was cancelled for lack of a tutor.
    - A I put it off for two weeks, then sent a group email saying only that it was off and fees were being returned.
    - R All eighteen got their money and three complained.
  claim:
    - A I handled delay notices for a furniture retailer.
  hollow: [A difficult conversation lay ahead., I handled it with empathy., It was appreciated.]
  parrot: [I had bad news to communicate to a customer., I delivered the bad news with good communication., The customer took the news well.]
  platitude: Bad news does not improve with age.
  boast: People thank me even when I give them bad news.
  empty:
    - "Communicating with customers is my greatest strength. I've delivered bad news more times than I can count and they always thank me. I'm just good with people."
    - "I think it's best to be honest and not sugar coat it. I normally phone rather than email. Depends on the customer really."
    - "the manager made those calls, not me. i could hear her from my desk sometimes. she was good at it"
  brief:
    - "rang a lady ten mins after we found out, said \"your engine's dead and not worth fixing\" and offered a used one or scrap money. she took the used one"
    - "A couple's worktop cracked in our workshop, beautiful bit of granite too, I could have wept. I phoned within the hour and just said we broke it and it won't be there Friday, and they could have a temporary top or another stone now. They went for the temporary one. That's how it went."
- question: Tell me about a time you caught a problem with a prescription.
  competency: Clinical care
  criteria: [I checked the patient's medication record., I contacted the prescriber.]
  as_duty:
    topic: checking prescriptions
    question: This job involves checking prescriptions. Give me an example. What did you notice, and what did you do about it?
    criteria: [I checked prescriptions., I found a problem.]
  strong:
    - S On a busy Saturday a man brought in a prescription for clarithromycin.
    - A I checked it against his record and caught that he was on simvastatin, which interacts badly with it.
    - A I held the bag back and rang the out-of-hours doctor who had written it.
    - R She changed it to doxycycline and he left safely twenty minutes later.
  plain:
    - S script came in for a 4 yr old, dose looked huge
    - A i pulled up her past meds and weight, it was ten times too much so i rang the gp
    - R decimal slip, he sent a new one
  beside:
    - S A woman's prescription would not scan because rain had smudged the barcode.
    - A I typed in the eighteen-character code printed beneath it.
    - R She had her inhaler in five minutes and caught her bus.
  claim:
    - A I dispensed 300 prescriptions a day at a community pharmacy.
  hollow: [Something did not feel right., I trusted my training., All ended well.]
  parrot: [While checking prescriptions I met a prescription with a problem., I caught the problem by checking., Prescription problems fell by 30%.]
  platitude: Patient safety always comes first.
  boast: Not one error has ever got past me.
  empty:
    - "Checking prescriptions is second nature. I always look at dose, allergies and interactions. It's the same process every time."
    - "Pharmacy's nonstop, blister packs, owings, the CD cupboard, doctors' handwriting. And the queue at five o'clock! Anyway, that's the job."
    - "if i saw a interaction i would look at the PMR and phone the surgery. i wouldnt hand it out. thats what id do"
  brief:
    - "script for amoxicillin came in, i saw penicillin allergy on his file and rang the gp, she changed it to doxy"
    - "It was nearly closing, pouring with rain, and one of our regulars brought in clarithromycin. I pulled up her history, saw she was on simvastatin and got the doctor on the phone. He paused the statin for the week and I explained it to her. Yes, I spotted it."
- question: Describe a time you moved a difficult load.
  competency: Safe handling
  criteria: [I confirmed the weight beforehand., I kept people out of the area.]
  held_out: true
  as_duty:
    topic: operating lifting equipment
    question: Walk me through an example of operating lifting equipment. How did you keep the work safe?
    criteria: [I operated lifting equipment., I took a precaution against injury.]
  strong:
    - S A used press arrived with all its bulk on one side and no paperwork.
    - A I got the figure from the maker's plate, 3.8 tonnes, and swapped to our five-tonne forklift.
    - '- It was sleeting, naturally.'
    - A I coned off the bay, sent the fitters behind the barrier and drove it in strapped, six inches off the floor.
    - R It was on its bolts in forty minutes with nobody hurt.
  plain:
    - S had to crane a hot tub over a house, awkward load
    - A i checked the weight on the spec sheet, 410kg, got the family out the garden and taped it off then lifted it slow
    - R down first go not a scratch
  beside:
    - S A customer's sofa was jammed on the turn of her stairs.
    - A I unscrewed the feet and stood it on end while the family squeezed past us.
    - R It was in the bedroom ten minutes later.
  claim:
    - A I drove reach trucks in a cold store for six years.
  hollow: [One job looked daunting., I kept a cool head., It went smoothly.]
  parrot: [I was operating lifting equipment with a difficult load., I moved the load using the equipment properly., The difficult move was a success.]
  platitude: No job is worth an injury.
  boast: I can lift anything with anything.
  empty:
    - "I've been operating lifting equipment for fifteen years and shifted everything you can think of. Never dropped one. They always ask for me."
    - "That was the crane crew's job. I havent got my ticket so I only watched from the cabin. They knew what they were doing."
    - "Executed complex lifting operations in line with best practice. I prioritised a safety-first mindset and delivered operational excellence. All objectives were met."
  brief:
    - "had to fork a lathe off a truck, read 2.1 ton off the plate against my 3 ton chart, coned off the bay and sent the lads out, set it down fine"
    - "We had a chiller to go on a roof, on a Sunday, so double time, lovely. I didn't trust the paperwork and inched it up to read the load cell, 3.4 tonnes, then taped off the car park and put a man on the gate. I landed it first go. That's it."
- question: Tell me about a time you translated a difficult text.
  competency: Accuracy
  criteria: [I researched the specialist terms., I had someone else review the translation.]
  as_duty:
    topic: translating documents
    question: This job involves translating documents. Give me an example. How did you guard against mistakes?
    criteria: [I translated documents., I checked the details for errors.]
  strong:
    - S I was given a sixty-page German dialysis manual to translate, a field I did not know.
    - A I built a glossary of 140 terms from the standards and from published manuals.
    - A After translating, I checked every number against the source and had a renal nurse read the whole text.
    - R She changed just three terms and the regulator accepted it first time.
  plain:
    - S old land deed in portuguese, very strange law words
    - A i search them in notary dictionary, write the english, compare all names and dates two times and my colleague read it after
    - R court accept with no correction
  beside:
    - S A brewery needed a pun-filled advert in French within the hour.
    - A I made up a new joke off the top of my head and sent it straight off, unread by anyone.
    - R It ran on 200 posters in Lyon.
  claim:
    - A I translated patents from Japanese for four years.
  hollow: [It was a demanding piece., I gave it my all., The client was pleased.]
  parrot: [I was translating documents when a difficult text came in., I translated the difficult text with my translation skills., The translation was of high quality.]
  platitude: Translation is about meaning and not words.
  boast: My translations are better than the originals.
  empty:
    - "When translating documents I aim for meaning over word for word. I usually keep a glossary and proofread twice. That is my method in general."
    - "Translation is a strange life. Trados, false friends, scanned PDFs, agencies wanting it yesterday, and German sentences that never end. Yes, well."
    - "For a difficult text I would research the terminology and ask a colleague to review. i'd check the numbers also. I think so, yes."
  brief:
    - "put a german pump manual into english, looked the valve names up in the din standard, rechecked every figure and had an engineer read it. he changed 2 words"
    - "I got a Portuguese biopsy report last spring, and I'm squeamish, which didn't help. I looked up the staging words in oncology journals, went over each number against the original and had a doctor friend on our panel read my English. The hospital took it with no queries. All me, apart from her read."
- question: Describe a time you got a dirty room ready in a hurry.
  competency: Standards
  criteria: [I followed a set cleaning order., I asked a colleague for help.]
  as_duty:
    topic: cleaning guest rooms
    question: Walk me through an example of cleaning guest rooms. How did you make sure that nothing was missed?
    criteria: [I cleaned guest rooms., I checked the result.]
  strong:
    - S A stag party left suite 12 at two, and a family was due at three.
    - 'A I radioed Marta to take the beds while I did my usual round: rubbish, dust from the top down, bathroom, floor last.'
    - A Then I walked it with the checklist and fished a bottle from behind the curtain.
    - R Reception had the key at five to three.
  plain:
    - S guest come early and room very dirty
    - A i call my friend for help with bed, i clean same order like always, bins then bathroom then vacuum, and after i check under bed and all drawer
    - R ready in 25 minute
  beside:
    - S A guest was on her way up when I saw wine all over the rug in her room.
    - A I rolled it up by myself and swapped it for the one next door.
    - R She walked in three minutes later and noticed nothing.
  claim:
    - A I cleaned sixteen rooms a shift at an airport hotel.
  hollow: [Time was against us., I rolled up my sleeves., Nobody was let down.]
  parrot: [A dirty guest room had to be ready in a hurry., I hurried to clean the room and get it ready., The room was ready and the cleaning was praised.]
  platitude: Cleanliness is the first thing a guest notices.
  boast: I am the fastest cleaner in any hotel.
  empty:
    - "ive cleaned thousands of guest rooms and im the fastest on any floor. never get complaints. always perfect"
    - "Delivered guest room cleaning to five-star standards under tight timelines. I exceeded expectations through attention to detail. Guest delight was achieved."
    - "Hotels, honestly, the things people leave. Towels on the floor, pizza boxes, sand in the bath, and the trolley has a wonky wheel. Every day's like that. Yeah."
  brief:
    - "stag do trashed 214 and next guest was downstairs, i got ana to help with beds, did my usual bins, bath, dust, floor and went round with the checklist. 25 mins"
    - "A family left 308 covered in crisps and jam, sweet kids though, and reception wanted it in half an hour. I radioed Marta to bring linen and strip the beds while I went top to bottom, bathroom last, same as always. My last look round turned up a sock, and then I released it on time. That's all."
- question: Tell me about a time you verified a news story.
  competency: Rigour
  criteria: [I confirmed it with an independent source., I gave the subject a chance to respond.]
  as_duty:
    topic: writing news reports
    question: This job involves writing news reports. Give me an example. How did you guard against mistakes?
    criteria: [I wrote news reports., I checked the details for errors.]
  strong:
    - S A caller claimed that a care home was leaving one worker with forty residents at night.
    - A I verified the story with rotas from a second employee who did not know the first, and gave the owner three days to reply.
    - A I wrote 900 words and ticked every date and figure against the rotas before we published.
    - R The regulator inspected within a week and we never had to print a correction.
    - L One angry source is only a place to start.
  plain:
    - S got a tip the pool was closing for good
    - A i found it in the council minutes too, rang the operator for comment, wrote it up and double checked names and dates
    - R front page, 2 days before the anouncement
  beside:
    - S A reader sent us a dramatic flood photo for that day's story.
    - A I looked at it closely, saw Christmas lights in what was meant to be July, and binned it without contacting anyone.
    - R We were the only local paper that did not run the fake.
  claim:
    - A I covered courts for a regional daily.
  hollow: [Something big came my way., I did my homework., It stood up.]
  parrot: [I was writing a news report that needed verifying., I verified the story through thorough verification., The news story was a great success.]
  platitude: It is better to be right than first.
  boast: I can smell a false story a mile off.
  empty:
    - "Every news report needs two sources, that's my rule. I always check names and offer a right of reply. It's basic journalism."
    - "The fact checkers and my editor did the verifying. I mostly rewrote press releases. So not as such, no."
    - "If a tip came in i'd try to stand it up with documents and ring the other side. I wouldn't publish otherwise. That's how I would play it."
  brief:
    - "got a tip the pool was shutting, a councillor confirmed it separately, i checked the dates in the minutes and got the operators comment before i wrote it up"
    - "A cleaner told me a care home hadn't paid staff for two months, I met her in a Greggs, very glamorous. I got the same from the union, matched the sums to three payslips and gave the owner two days to answer. My piece ran on the Friday with his statement. Yes, my byline."
- question: Describe a time you handled a frightened animal.
  competency: Animal care
  criteria: [I reduced what was stressing the animal., I used food as a reward.]
  held_out: true
  as_duty:
    topic: caring for animals
    question: This job involves caring for animals. Give me an example. How did you fit your help to that animal?
    criteria: [I cared for animals., I paid attention to how the animal was doing.]
  strong:
    - S A rescued greyhound needed her dressing changed and shook so hard that nobody could touch her.
    - A I noticed that she froze on the shiny floor, so I laid down mats and switched off the dryers.
    - A I gave her chicken each time she let me hold the paw, and stopped whenever her ears went flat.
    - '- I have two cats myself, who would never be so polite.'
    - R By the third day I could change it alone in five minutes.
  plain:
    - S pony was frightened of hoof cleaning
    - A saw he tensed when the tractor ran so i took him to the quiet barn and gave carrot for each foot he lifted
    - R does all four now no kicking
  beside:
    - S A terrified cat got loose in our noisy waiting room.
    - A I pulled on gauntlets, grabbed him from behind the radiator and shut him in his carrier.
    - R He had his injection on time and nobody was scratched.
  claim:
    - A I worked as a kennel assistant at a dog shelter.
  hollow: [One poor creature was in a state., I showed patience and love., We formed a bond.]
  parrot: [While caring for animals I met a frightened animal., I handled the animal with good animal handling., It became much less frightened.]
  platitude: Animals can sense how you feel.
  boast: Every animal trusts me instantly.
  empty:
    - "I've cared for every kind of animal and the nervous ones always love me. Dogs, cats, horses, all sorts. I've just got a gift."
    - "kennels are so noisy, all the barking and mops and leads and food bowls. you go home covered in hair. wouldnt swap it tho. yeah"
    - "Provided compassionate, animal-centred care and applied low-stress handling best practices. I optimised welfare outcomes. It was highly impactful."
  brief:
    - "new lurcher was shaking at the barking so i moved her to the quiet end and tossed her chicken each time she came closer. tail was up by day 3"
    - "We had a tabby in, Gerald, who names a cat Gerald, flat to the back of his cage. I noticed he flinched whenever the dryer ran, so I moved him to the back room with a box and gave him tuna whenever he peeked out. By Thursday his ears were up and he let me brush him. That's about it."
