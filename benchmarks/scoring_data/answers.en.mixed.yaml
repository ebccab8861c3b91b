# Model-written and model-labelled.
questions:
- question: How do latency and throughput differ?
  criteria:
  - Latency is the time one request takes.
  - Throughput is the amount of work done per unit of time.
  good:
  - Latency measures the delay between sending a single call and getting its reply, whereas throughput counts the operations completed each second.
  - latency = how long u wait for one call, thruput = how many per sec
  - We argued about this in a load test once. It was a Friday, naturally. Latency is how long a single user sits waiting for the reply. Throughput is how many of those replies you push out in a minute.
  - 'Picture a motorway: latency is how long one car needs to get to the end, throughput is how many cars get through an hour.'
  partial:
    Throughput is requests handled per second.:
    - 2
    ? Latency is the wait for a single response. We chart it on a big screen in the office, mostly the 99th percentile, because averages hide the customers who suffer most.
    : - 1
  negated: Latency isn't the time a request takes, and throughput is not work per unit of time.
  reversed: Throughput is how long you wait for a single call, and latency is how many calls get served each second.
  keywords: latency throughput time request work unit
  vague: Both are key performance measures, and a good engineer keeps an eye on each.
  wrong: Latency is the share of packets that are encrypted, and throughput is the free disk space on the gateway.
  misses:
  - We export both to Prometheus through a sidecar and keep thirty days of history. The Grafana panels are defined in Terraform, and the on-call engineer owns them.
  - latency is a tcp thing, thruput is udp, u configure both in sysctl
  - Latency counts the requests finished each second, and throughput is the time you spend waiting on one of them.
- question: Name the four pillars of object-oriented programming.
  criteria:
  - Encapsulation
  - Inheritance
  - Polymorphism
  - Abstraction
  good:
  - Abstraction, information hiding, subclassing and polymorphism.
  - encapsulaton, subclassing, polymorphism, abstraction
  - 캡슐화, 상속, 다형성, 추상화
  - Um, there's wrapping state up inside the object, inheriting from a parent class, polymorphism, and abstracting away the detail.
  partial:
    Data hiding, inheritance.:
    - 1
    - 2
    ? Polymorphism is one of them. We spent a whole term on these in Java class, with endless diagrams on the board, but the other three have gone from my head.
    : - 3
  negated: It's not encapsulation or inheritance, and polymorphism and abstraction aren't among them.
  reversed: Pure functions, immutability, currying and lazy evaluation.
  keywords: invoice, bandage, forklift, mortgage
  vague: They are the four core ideas that all good object-oriented design rests on.
  wrong: Compilation, recursion, iteration, serialisation.
  misses:
  - Singleton, factory, observer and decorator.
  - classes, methods, constructers, destructors
  - Enumeration, instantiation, polling, assertion.
- question: A production server's disk is nearly full. What do you do?
  criteria:
  - I find what is using the space.
  - I free space safely.
  - I set up an alert for next time.
  good:
  - I would identify the largest directories, archive or remove only files we are sure we can lose, and add a monitor that warns us at 80 percent.
  - du to see whats hogging it, clear old logs nobody needs, add a disk alarm so it doesnt suprise us again
  - This got me one Christmas. My family still brings it up. I hunt down which folders have ballooned, then move the old stuff off to storage, checking nothing needs it. Afterwards I make sure we get paged well before it fills again.
  - Run ncdu, spot the culprit, ship the stale logs to S3 once I know nothing needs them, and wire up a page at 85 percent.
  partial:
    I clear out temp files that are safe to lose and add a low-space warning.:
    - 2
    - 3
    ? I run du from the root and drill down to the biggest folders. It can take a while on a large volume, and the culprit is often some service nobody remembers owning.
    : - 1
  negated: I don't look for what is using the space. I wouldn't free any or set up an alert.
  reversed: I write more files to the disk so that it compacts, and I switch the existing alert off.
  keywords: disk space find free safely alert
  vague: Capacity problems are serious, so I deal with them promptly and professionally.
  wrong: I enlarge the swap file, since swap turns spare RAM into permanent storage.
  misses:
  - Our servers use NVMe drives in RAID 10, formatted as XFS and mounted with noatime. I would benchmark the IOPS with fio and switch the I/O scheduler to mq-deadline.
  - bounce nginx, flush dns, bump the ulimit and its usualy fine
  - I find out who is free, set up a meeting space for next time, and mute the alert.
- question: How do gross profit and net profit differ?
  criteria:
  - Gross profit is revenue minus the cost of goods sold.
  - Net profit is what remains after all expenses.
  held_out: true
  good:
  - Gross profit deducts only the direct cost of the products from sales. Net profit is the figure left once overheads, interest and tax are also paid.
  - gross = sales less cogs, net = whats left after evrything
  - My uncle's bakery taught me this. Great bread, by the way. Take the takings, knock off what the loaves cost to make, and that's gross. Knock off rent, tax and every other bill, and that's net.
  - Top line less what the stock cost you, that's gross. Net's what you actually keep when every last bill has been settled.
  partial:
    Net is the bottom line once every cost is paid.:
    - 2
    ? Gross profit is sales less the direct cost of what you sold. Retail buyers watch it closely, and we reported it by product line every Monday morning.
    : - 1
  negated: Gross profit is not revenue minus the cost of goods sold, and net profit isn't what remains after all expenses.
  reversed: Net profit is revenue minus the cost of goods sold, and gross profit is what remains after all expenses.
  keywords: gross net revenue cost goods expenses
  vague: They are two views of profitability, and each tells you something useful.
  wrong: Gross profit is the forecast and net profit is the cash in the bank at year end.
  misses:
  - Both appear in the annual accounts filed at Companies House, alongside the prior year's figures. Analysts compare them with consensus forecasts on results day.
  - gross is the group figure, net is per subsidary, both go in the board pack
  - Gross is what you keep once every expense is paid, while net takes only the cost of the goods off your sales.
- question: What is cross-site scripting, and how is it prevented?
  criteria:
  - An attacker's script runs in another user's browser.
  - Output is escaped before it is shown.
  good:
  - Malicious JavaScript is injected into a page and executes for its visitors. The defence is to encode untrusted text when rendering it.
  - bad guys js runs on the victims page, fix is html-encode whatever u dispaly
  - 댓글 창에서 겪어 봤어요. 신입 때였죠. 공격자가 심은 스크립트가 다른 사람 브라우저에서 실행되는 겁니다. 화면에 내보내기 전에 이스케이프해서 막아요.
  - Somebody sneaks a script tag into a post and it fires in the browser of whoever views it. So you escape everything on the way out to the page.
  partial:
    Encode user content when you render it.:
    - 2
    ? Someone plants JavaScript that then executes for other visitors. It has been on the OWASP list for years, and comment boxes and search pages are where testers usually find it.
    : - 1
  negated: No attacker's script runs in anyone's browser, and you shouldn't escape output.
  reversed: The victim's script runs in the attacker's browser, and you prevent it by unescaping output before it is shown.
  keywords: attacker script browser output escaped
  vague: It is a well-known web weakness that secure coding practices take care of.
  wrong: It is when two sites share a DNS record, and a TLS certificate prevents it.
  misses:
  - It is an attack in which crafted input alters a SQL statement on the database server. Prepared statements and a least-privilege database account prevent it.
  - its when bots try leaked logins accross sites, fix is rate limits + mfa
  - A user's script runs on the build server and shows its output, and you prevent it by pressing Escape in the browser.
- question: A prospect stops replying after your proposal. What do you do?
  criteria:
  - I follow up with something useful to them.
  - I try another contact at the company.
  good:
  - I would write again with a relevant case study, and also approach a different stakeholder in their organisation.
  - ping them with a helpful roi sheet, then try somone else there
  - It happens all the time. August is the worst. I send a note with something they can actually use, say a benchmark for their industry. If it's still quiet I ring one of their colleagues.
  - No just-checking-in emails. They get a customer story that speaks to their problem, and meanwhile I multithread to someone else in the account.
  partial:
    I reach out to someone else on their team.:
    - 2
    ? I send a short note with an article or figures that help with their problem. People are busy and silence is rarely personal, so I keep the tone light and log it in the CRM.
    : - 1
  negated: I don't follow up, and I wouldn't try anyone else at the company.
  reversed: They should get back to me with something helpful, or try one of my colleagues instead.
  keywords: follow up useful contact company
  vague: Momentum matters in sales, so I manage these situations strategically.
  wrong: Silence is legal acceptance, so I mark it closed-won and issue the invoice.
  misses:
  - Our proposals are generated in the CPQ tool and expire after thirty days. I lower the stage probability to ten percent and take the deal out of my commit forecast.
  - ghosted lol, mark it stale in hubspot and recalc my comission
  - I follow the company's share price and try another template, which may be useful for my contacts at other firms.
- question: How do an inner join and a left join differ?
  criteria:
  - An inner join returns only matching rows.
  - A left join keeps every row of the left table.
  good:
  - An inner join drops records that lack a partner, while a left join preserves all records from the first table, filling gaps with nulls.
  - inner = just the matches, left = evrything from the first table regardless
  - I lost half a report to this. My manager was nice about it. With inner you only get customers who have an order to pair with. With left, all the customers in the first table stay, order or no order.
  - 'No match, no row: that''s inner. Left hands you the whole left-hand table anyway, padded with NULLs where the right has nothing.'
  partial:
    Left join retains the whole first table.:
    - 2
    ? An inner join gives you just the records found on both sides. It's the one I write most, usually on an ID column, and I give the tables short aliases to keep things readable.
    : - 1
  negated: An inner join isn't limited to matching rows, and a left join does not keep every left row.
  reversed: A left join returns only matching rows, and an inner join keeps every row of the left table.
  keywords: inner left join matching rows table
  vague: They combine tables in different ways, depending on what you need.
  wrong: An inner join works within one schema, while a left join sorts columns from left to right.
  misses:
  - The planner can execute either as a hash, merge or nested-loop join, depending on the statistics. EXPLAIN ANALYZE shows the choice, and indexing the foreign key helps.
  - inner uses the clustered index, left spills to tempdb so its slowr
  - With inner, everything in the first table survives, paired or not, whereas left throws away any row that has no match.
- question: Name the five stages of design thinking.
  criteria:
  - Empathise
  - Define
  - Ideate
  - Prototype
  - Test
  held_out: true
  good:
  - Empathy, problem definition, idea generation, prototyping and testing.
  - empathize, define, brainstorm, protoype, user testing
  - 공감, 문제 정의, 아이디어 도출, 시제품 제작, 테스트
  - Well, you get into the users' shoes, pin down the problem, come up with ideas, build a rough mock-up and try it out on people.
  partial:
    Prototyping, testing.:
    - 4
    - 5
    ? It starts with empathy. I did a two-day workshop on it, with sticky notes over every wall, but I can't recall what the later stages are called.
    : - 1
  negated: It isn't empathise, define or ideate, and prototype and test are not stages.
  reversed: Requirements sign-off, coding, release, billing and maintenance.
  keywords: router, payroll, insulin, pallet
  vague: They are a series of steps that take a team towards better design.
  wrong: Kerning, leading, tracking, bleed, gutter.
  misses:
  - Initiation, budgeting, procurement, execution and closure.
  - awareness, aquisition, activation, retention, referral
  - Emphasise, defend, idealise, promote, trade.
- question: What are the trade-offs of microservices compared with a monolith?
  criteria:
  - Microservices can be deployed independently.
  - Microservices are more complex to operate.
  good:
  - Each service can be released on its own schedule, but running many networked parts demands much more monitoring and tooling.
  - u can ship each service seperately but ops gets way harder
  - We split ours two years ago. I still have the T-shirt. It's lovely that billing can go live without waiting for anybody. But keeping forty things running and tracing calls across them is a far bigger headache.
  - Upside, you push one service without redeploying the lot. Downside, you're now babysitting a distributed system, and on-call gets a lot hairier.
  partial:
    Lots of services are harder to run.:
    - 2
    ? With microservices each team releases its piece without touching the rest. We went from monthly to daily releases, and the product managers were delighted with that.
    : - 1
  negated: Microservices can't be deployed independently, and they are not more complex to operate.
  reversed: The monolith lets you release each part on its own, while microservices are the simpler thing to run.
  keywords: microservices monolith deployed independently complex operate
  vague: Each architecture has its place, and it depends on your context.
  wrong: Microservices must stay under a hundred lines, and monoliths cannot use a database.
  misses:
  - The term was popularised by Lewis and Fowler in 2014. Services usually speak gRPC or REST with JSON payloads, whereas monoliths are often written in Rails or Django.
  - microservices = go + protobuf, monolith = java, mostly depnds who u can hire
  - Microservices all have to ship together in one release, and it's the monolith that is more complex to operate.
- question: How do you keep a hiring process fair?
  criteria:
  - I ask every candidate the same questions.
  - I score against criteria set in advance.
  - I do not ask about protected characteristics.
  good:
  - All applicants receive an identical interview, rated on a rubric agreed beforehand. I avoid topics such as age, religion or pregnancy.
  - same qs for everyone, scorecard fixed upfront, no asking about age or religon
  - I learned from a bad interview of my own. They asked if I planned on kids. So I stay off anything like that, or race or faith. Everyone gets one script, and I mark them on a grid written before we advertise.
  - 'Structured loop: one question set for all, marked on a rubric we locked before the first CV, and nothing about race, disability or family plans.'
  partial:
    I never bring up age, religion or pregnancy.:
    - 3
    ? Everybody gets an identical list of questions. I print it out and bring it into the room, since it's easy to drift into chat when you get on well with someone.
    : - 1
  negated: I don't ask the same questions or score against set criteria. I do ask about age and religion.
  reversed: Every candidate asks me the same questions, and I set the criteria afterwards to fit my favourite, starting by asking their age.
  keywords: candidate questions score criteria protected characteristics
  vague: Fairness is at the heart of hiring, and I take it very seriously.
  wrong: Gut feeling on culture fit is the least biased predictor, so I decide in the first minute.
  misses:
  - We source through LinkedIn Recruiter and track applicants in Greenhouse. Time to hire averages 28 days, and offers go out by e-signature with a relocation package.
  - referal bonus, quick turnaround on offers, and a nice swag box on day one
  - I ask each candidate different questions, including their age and faith, and advance whoever has the same characteristics as me.
- question: Why does correlation not prove causation?
  criteria:
  - A third factor may drive both variables.
  - The effect may run in the opposite direction.
  good:
  - A hidden confounder could be responsible for both, or the supposed outcome could in fact be producing the supposed cause.
  - could be somthing else causing both, or B causes A instead
  - 아이스크림과 익사 사고 얘기가 유명하죠. 교수님이 매년 하셨어요. 더위처럼 숨은 요인이 둘 다 움직일 수 있습니다. 원인과 결과가 거꾸로일 수도 있고요.
  - Two things can move together because some lurking variable pushes both. Or you've got the arrow backwards, and Y is what's causing X.
  partial:
    It might be reverse causality.:
    - 2
    ? Something else can be behind both things. Ice cream sales and drownings rise together because of hot weather, and I use that example whenever I present to marketing.
    : - 1
  negated: A third factor can't drive both variables, and the effect never runs the other way.
  reversed: It's causation that doesn't prove correlation; once two things correlate, the first must be driving the second.
  keywords: third factor variables effect opposite direction
  vague: Statistics can mislead, so you need to interpret results with care.
  wrong: It only fails below a coefficient of 0.9; above that, Pearson's r establishes cause.
  misses:
  - Pearson's coefficient is the covariance divided by the product of the standard deviations. Spearman's version uses ranks, and both run from minus one to one.
  - cos u need n over 30 and a bonferoni correction, then its proven
  - Because both variables must be scaled by a factor of one third, or the axes on the chart run in opposite directions.
- question: How do type 1 and type 2 diabetes differ?
  criteria:
  - In type 1 the body makes little or no insulin.
  - In type 2 the body responds poorly to insulin.
  held_out: true
  good:
  - In type 1 the pancreas has largely stopped producing insulin, while in type 2 the tissues have become resistant to it.
  - t1 pancreas doesnt make insulin, t2 is insulin resistence
  - Patients ask me this a lot. My own gran did. With type 1 the cells that produce insulin are destroyed, so there's hardly any. With type 2 it's there, but the body doesn't listen to it well.
  - Ones have lost their beta cells, so next to no insulin of their own. Twos still make it, but their cells shrug it off.
  partial:
    Type 2 is insulin resistance.:
    - 2
    ? In type 1 the pancreas produces almost no insulin. It is often diagnosed in childhood, and families need a lot of teaching and support in the first few months.
    : - 1
  negated: Type 1 isn't a lack of insulin, and type 2 is not a poor response to it.
  reversed: Type 1 is when tissues become resistant to plentiful insulin, and type 2 is when the immune system wipes out the cells that make it.
  keywords: type insulin body makes responds
  vague: They are related conditions, but each needs its own management.
  wrong: Type 1 is the mild early stage, and it turns into type 2 after ten years of eating sugar.
  misses:
  - Both are monitored with an HbA1c test every three to six months. Patients are offered annual retinal screening and foot checks, and each type has its own ICD-10 code.
  - t1 hits the kidneys, t2 the eyes, u tell em apart on a urine dipstik
  - In type 2 the pancreas makes no insulin at all, whereas in type 1 there is plenty and the body just ignores it.
- question: You see logins to an admin account from an unfamiliar country. What do you do?
  criteria:
  - I lock the account.
  - I check with the account's owner.
  - I review what the account did.
  good:
  - I would suspend access at once, ask the administrator whether it was them, and examine the audit trail for that user's actions.
  - disable it, call the owner to see if its them, go thru its activty
  - Last time it was someone on holiday. Lucky them. Still, I freeze the login first and ring the person it belongs to. Then I go through everything touched in those sessions.
  - Kill the sessions and suspend the user, ring them to ask if it's really them, then trawl the logs for what was changed.
  partial:
    I disable it and ask the admin if they are travelling.:
    - 1
    - 2
    ? I pull the audit trail and read every action from those sessions. Admin users can touch nearly anything, so I build a timeline in a spreadsheet, with all times in UTC.
    : - 3
  negated: I wouldn't lock the account or check with the owner, and I don't review what it did.
  reversed: The owner should lock my account, check with me and review what I did.
  keywords: lock account owner check review
  vague: Suspicious activity needs a swift, proportionate response.
  wrong: A login with the correct password can't be an attack, so I allowlist that country.
  misses:
  - Geolocation comes from the MaxMind database, which we refresh weekly. I would add the country to the dashboard's map and set the right time zone and locale for that region.
  - prob just a vpn exit node, snooze the siem rule n close as false postive
  - I lock my screen, check the country's dialling code, and review the accounts payable with the building's owner.
- question: What does diversification do for a portfolio, and what is its limit?
  criteria:
  - It reduces the risk from any single holding.
  - It does not remove market-wide risk.
  good:
  - Spreading investments means one company's failure hurts less, although systematic risk remains.
  - one stock tanking hurts less, but a whole market crash still gets u regardles
  - My dad held only his employer's shares. Don't get me started. If you own lots of things, one going bust barely dents you. But when everything falls together, as in 2008, you still fall.
  - 'It washes out stock-specific risk, so no one name can sink you. Beta stays, mind: when the whole market drops, so do you.'
  partial:
    You're still exposed to a general crash.:
    - 2
    ? It softens the blow when one investment goes bad. Index funds are the cheap way to get it, and I go through clients' holdings with them once a year.
    : - 1
  negated: It doesn't reduce the risk from a single holding. Market-wide risk isn't a limit, as that goes away.
  reversed: It removes market-wide risk, but does not reduce the risk from any single holding.
  keywords: risk single holding market portfolio
  vague: It is a cornerstone of sound investing, though nothing is perfect.
  wrong: It guarantees a return above inflation, limited only by the annual tax allowance.
  misses:
  - Most platforms offer model portfolios with a total expense ratio near 0.3 percent. Accumulation units reinvest the dividends, and trades settle within two working days.
  - gets u lower broker fees and tax releif, limit is the 20k isa cap
  - It shields you completely when the whole market crashes, but one holding going bust hurts just as much as before.
- question: Name the three states of data that security controls must protect.
  criteria:
  - At rest
  - In transit
  - In use
  good:
  - Stored data, data in motion and data being processed.
  - at rest, in flight, in procesing
  - 저장 중, 전송 중, 사용 중
  - When it's sitting on disk, when it's moving over the network, and when it's being worked on in memory.
  partial:
    Stored, in motion.:
    - 1
    - 2
    ? One is data at rest. Our auditors ask about it every spring and send a very long questionnaire, but I can't remember the other two.
    : - 1
  negated: They aren't at rest, in transit or in use.
  reversed: 'The three classifications: public, internal and secret.'
  keywords: saffron, dividend, stethoscope
  vague: Data passes through several states, and each needs protecting.
  wrong: Structured, normalised, indexed.
  misses:
  - Confidentiality, integrity and availability.
  - preventive, detective, corective
  - At risk, in trust, in escrow.
- question: A customer reports a fault that you cannot fix yourself. What do you do?
  criteria:
  - I escalate it to the right team.
  - I tell the customer when to expect an update.
  held_out: true
  good:
  - I pass the case to the relevant specialists and let the customer know by what time they will hear from us.
  - bump it to tier 2, tell the custmer ill be back to them by 3
  - That's about one call in five. More on Mondays. I hand the ticket to whichever engineers own that area. And before hanging up I say they'll have news by tomorrow noon.
  - 'Over it goes to the team that owns it, and I tell the customer: you''ll hear from me by four today.'
  partial:
    I give them a time for our next contact.:
    - 2
    ? I send it on to second-line support with the error message and screenshots. They hate thin tickets, so I use the template and add the version number as well.
    : - 1
  negated: I don't escalate it, and I don't tell the customer when to expect an update.
  reversed: The customer should find the right specialists and let me know when I'll hear back.
  keywords: escalate team customer expect update
  vague: I always make sure that customers feel valued when things get difficult.
  wrong: I close the ticket as resolved, since first-contact resolution is what the SLA requires.
  misses:
  - Our help desk runs on Zendesk, with macros for the twenty commonest topics. I tag the contact by product, keep handle time under six minutes and send the satisfaction survey.
  - pick a wrap code, fire off the csat survy, next call
  - I tell the customer to update their address, and say that my team is right to expect fewer complaints.
- question: How do an array and a linked list differ?
  criteria:
  - An array gives fast access by index.
  - A linked list makes inserting at a known node cheap.
  good:
  - Arrays reach any position in constant time. Linked lists let you add an element beside one you hold by changing only pointers.
  - array = O(1) lookup by positon, list = O(1) insert once ur at the node
  - 학교에서 제일 먼저 배웠죠. 그때는 C였어요. 배열은 몇 번째 원소든 바로 꺼낼 수 있어요. 연결 리스트는 노드만 알면 포인터만 바꿔서 싸게 끼워 넣고요.
  - Want element 500? An array gets there in one hop. Want to slot something in after a node you're holding? A list does that with two pointer writes.
  partial:
    With a linked list you splice in at a node by just changing pointers.:
    - 2
    ? With an array you jump straight to the nth item. It's my default in nearly every language, and the standard libraries come with good sorting routines for it.
    : - 1
  negated: An array doesn't give fast access by index, and inserting at a node in a linked list is not cheap.
  reversed: A linked list gives fast access by index, and an array makes inserting in the middle cheap.
  keywords: array linked list index access inserting node
  vague: They are both basic structures with their own strengths.
  wrong: Arrays can only hold numbers, and linked lists are stored on disk.
  misses:
  - Java provides both in its collections framework, and each implements Iterable. Neither is thread-safe, so concurrent modification throws an exception during iteration.
  - arrays are imutable and go by value, linked lists get garbage collected
  - Jumping to the nth item is instant in a linked list and slow in an array, but inserting mid-way is cheap only in the array.
- question: What is a bottleneck in a production process, and why does it matter?
  criteria:
  - It is the slowest step.
  - It limits the output of the whole process.
  good:
  - It is the stage with the lowest capacity, and it caps how much the entire line can produce.
  - the slowst station, whole line cant go faster than it
  - Ours was the paint booth. Awful smell, that place. It simply took longer than any other stage. So however hard the others worked, the factory shipped only what it could paint.
  - Whichever operation has the longest cycle time. It sets the pace, so the plant never ships more than that one machine can manage.
  partial:
    It caps total throughput.:
    - 2
    ? It's the stage that takes the longest. I find it by walking the floor with a stopwatch and chatting to the operators, who usually know already.
    : - 1
  negated: It is not the slowest step, and it doesn't limit overall output.
  reversed: It's the quickest station, and it raises how much the line can turn out.
  keywords: slowest step limits output process
  vague: It is a key idea in lean that every manager should understand.
  wrong: It is the final inspection gate, and it matters because ISO requires one.
  misses:
  - It is the kanban card that authorises replenishment from a supplier. It matters because it carries the part number and lot code needed for traceability in a recall.
  - thats the 5S shadow board bit, matters cos auditers check the tools are hung up
  - It's the step where output is labelled, and it matters because the whole process has legal limits on noise.
- question: How do you handle a test that fails only sometimes?
  criteria:
  - I run it repeatedly to reproduce the failure.
  - I look for timing or shared-state problems.
  good:
  - I execute it in a loop until it breaks, then investigate race conditions and data leaking between tests.
  - loop it 200x til it fails, then hunt for races or leftover globls
  - We had one that haunted us for months. It even had a nickname. I set it going over and over until I catch it going red. Then I check for sleeps, races or rows another test left behind.
  - 'Hammer it with a few hundred reruns till it trips, then go after the usual suspects: ordering, clocks, a fixture two tests both mutate.'
  partial:
    I check for race conditions.:
    - 2
    ? I loop it a few hundred times to make it fail on my machine. These tests wear down trust in CI, so I open a ticket and mention it at stand-up.
    : - 1
  negated: I don't rerun it to reproduce anything, and I don't look at timing or shared state.
  reversed: I add shared state and tighter timing so that the failure can't be reproduced.
  keywords: run repeatedly reproduce timing shared state
  vague: Flaky tests hurt quality, so I approach them methodically.
  wrong: If it has passed once the code is proven correct, so I delete the assertion.
  misses:
  - We organise tests as a pyramid, with unit tests at the base and a few end-to-end journeys on top. Each is named after its behaviour and reported in JUnit XML.
  - slap a skip marker on it, merge, and regen the coverge badge
  - I state repeatedly in the shared channel that it's bad timing for a failure, and look for someone to approve the merge.
- question: What are the trade-offs between leasing and buying equipment?
  criteria:
  - Leasing needs less money up front.
  - Buying gives you ownership of the asset.
  held_out: true
  good:
  - A lease spares you a large initial outlay, whereas a purchase means the equipment is yours to keep or sell.
  - lease = small cash on day one, buy = its actualy yours
  - We went through this over a van. It was bright orange. Leasing meant we didn't have to find a big lump sum at the start. Buying would have meant it belonged to us.
  - Lease and you dodge the big cheque at the start. Buy and you hold the title, so the machine's your property.
  partial:
    If you purchase it, it's yours.:
    - 2
    ? Leasing keeps the initial payment small. That suited us as a young firm, and the dealer did all the paperwork within a week, which our accountant liked.
    : - 1
  negated: Leasing doesn't need less money up front, and buying does not give you ownership.
  reversed: Buying needs less money up front, and leasing gives you ownership of the asset.
  keywords: leasing buying money up front ownership asset
  vague: It comes down to the situation of the business and its priorities.
  wrong: Leases never carry interest, and purchased equipment cannot be depreciated.
  misses:
  - Procurement collects three quotes in either case and raises a purchase order in SAP. The supplier then arranges delivery, calibration and operator training on site.
  - leasing goes thru the vendor portal, buying needs a PO, lead times are simlar
  - A lease takes a large lump sum on day one and makes the asset yours, while buying is cheap to start but you never own it.
- question: What does a load balancer do?
  criteria:
  - It spreads requests across several servers.
  - It does not send traffic to unhealthy servers.
  good:
  - It distributes incoming calls over a pool of machines and skips any that fail their health checks.
  - splits trafic between boxes and skips dead ones
  - Think of the host at a restaurant. I used to be one, actually. It shares the arriving requests out among the backends. If one stops responding, it gets nothing more until it recovers.
  - Sits in front of the fleet and deals requests out like cards, and any node failing its probe gets dealt out of the game.
  partial:
    It takes failed instances out of rotation.:
    - 2
    ? It shares incoming traffic among a group of machines. Round robin is the usual method, and we used the managed one from our cloud provider because it was cheap.
    : - 1
  negated: It doesn't spread requests across servers, and it does not avoid unhealthy ones.
  reversed: It gathers the requests from several servers onto a single one, and sends traffic to the unhealthy servers first.
  keywords: requests servers spreads traffic unhealthy
  vague: It is an important part of any modern, scalable infrastructure.
  wrong: It evens out the voltage between the power supplies in a rack.
  misses:
  - It compiles and minifies static assets at build time, then adds a content hash to each file name so that browsers can keep them for a year.
  - its the thing that lazy loads js bundles n defrags the heap overnite
  - It spreads software updates across several laptops and sends the servers' owners a monthly traffic bill.
- question: Name what the letters in SWOT stand for.
  criteria:
  - Strengths
  - Weaknesses
  - Opportunities
  - Threats
  good:
  - Strong points, weak points, opportunities and threats.
  - strenghts, weak spots, opportunities, threats
  - 강점, 약점, 기회, 위협
  - Er, that's your strengths and your weaknesses, then the opportunities out there, and the threats.
  partial:
    Strengths, weak points.:
    - 1
    - 2
    ? The T is threats. We drew the grid at every annual planning day, and it took the whole afternoon, but the other letters escape me.
    : - 4
  negated: It's not strengths or weaknesses, and it isn't opportunities or threats.
  reversed: Political, economic, social and technological.
  keywords: kernel, suture, typeface, gravel
  vague: They are the four angles from which you look at a business.
  wrong: Sales, workforce, operations, targets.
  misses:
  - Strategy, workflow, objectives and tactics.
  - scope, workload, ownrship, timeline
  - Stretch, weightings, opponents, trends.
- question: How do full and incremental backups differ?
  criteria:
  - A full backup copies all the data.
  - An incremental backup copies only changes since the last backup.
  - A full backup is simpler to restore.
  good:
  - A full one captures everything, so recovery takes a single step. An incremental one saves just what was modified since the previous run.
  - full = evrything, easiest to restore. incremental = only whats new since last time
  - 저희는 일요일마다 돌려요. 예전엔 테이프였죠. 전체 백업은 데이터를 통째로 복사해서 복원이 더 간단합니다. 증분은 직전 백업 뒤에 바뀐 것만 담고요.
  - A full is the whole lot every time, and the easy one to restore from. Incrementals grab only the delta since the previous job.
  partial:
    Incrementals save just what changed since the previous run.:
    - 2
    ? A full backup takes a copy of every file. We run ours on Sunday night when the office is empty, and the tapes go to another building on Monday.
    : - 1
  negated: A full backup doesn't copy all the data and isn't simpler to restore. An incremental one is not limited to changes.
  reversed: An incremental backup copies all the data and is simpler to restore, while a full backup copies only changes.
  keywords: full incremental copies data changes restore
  vague: A sound backup strategy makes good use of both.
  wrong: Full backups go to the cloud, and incremental ones are RAID mirrors.
  misses:
  - We encrypt both with AES-256 and retain them for seven years in object storage. The 3-2-1 rule calls for three copies on two media, with one kept off site.
  - fulls go on LTO tape, incrementals need the veeam agent and a seperate licence
  - The incremental takes every file each time and is the easy one to restore, while the full picks up just what was edited since last night.
- question: A patient does not speak your language. How do you explain their treatment?
  criteria:
  - I use a professional interpreter.
  - I check that the patient has understood.
  held_out: true
  good:
  - I arrange a qualified medical interpreter, and ask the patient to describe the plan back in their own words.
  - get the hospitals interpeter line, then do teach-back
  - That's daily on our ward. We counted thirty languages once. I book someone trained from the interpreting service. At the end I have the patient tell me what they'll be taking, so I know it landed.
  - Certified interpreter, in person or by video, never the family. Then I get them to talk me through the plan so I'm sure they've got it.
  partial:
    I have them repeat the plan back to me.:
    - 2
    ? I call our accredited interpreting service. It can take a while for rarer languages, so I book early and find a quiet room with a decent speakerphone.
    : - 1
  negated: I don't use an interpreter, and I don't check whether they understood.
  reversed: The patient should interpret for me and make sure that I have understood.
  keywords: professional interpreter check patient understood
  vague: Communication is central to care, so I adapt to each person.
  wrong: A signed consent form covers it legally, so I speak louder and carry on.
  misses:
  - Treatment follows the NICE pathway, with doses adjusted for weight and renal function. I record the allergies, print the discharge summary and copy it to the GP.
  - hand em the english leaflet, tick the consent box and do the canula
  - I use professional language, interpret the patient's blood results, and check that the consultant has understood them.
- question: What is data leakage in machine learning, and what does it cause?
  criteria:
  - Training uses information that is unavailable at prediction time.
  - Evaluation scores look better than they really are.
  good:
  - The model learns from data it would not have in real use, which makes validation results misleadingly high.
  - model peeks at stuff it wont have in prod so ur metrics are inflatd
  - I once got 99 percent on churn. I'd already told my boss, sadly. One feature was the cancellation date, which you'd never know when you actually predict. That's leakage, and it makes the test numbers far too rosy.
  - Your features smuggle in answers you won't have at inference, so offline accuracy looks great and isn't real.
  partial:
    You get over-optimistic accuracy.:
    - 2
    ? It's when features contain facts from the future that the live model can't have. Timestamps are the usual suspects, so I ask the data engineers when each column gets filled.
    : - 1
  negated: It isn't about training on unavailable information, and it doesn't make scores look better.
  reversed: Information from training goes missing before evaluation, so scores look worse than they really are.
  keywords: training information prediction time evaluation scores
  vague: It is a subtle pitfall that data scientists must watch out for.
  wrong: It is when tensors are not freed, so the GPU runs out of memory.
  misses:
  - It is the exposure of customer records through a misconfigured storage bucket. It causes regulatory fines under GDPR and must be reported within 72 hours.
  - its when the dataloader drops rows between shards, so epochs finsh early
  - Prediction takes more time when the training server is unavailable, so the evaluation scores arrive later than they should.
- question: How do an employee and an independent contractor differ?
  criteria:
  - The employer directs how an employee works.
  - A contractor handles their own taxes.
  good:
  - A company controls an employee's hours and methods, while a contractor is responsible for filing and paying tax personally.
  - boss tells employees how to do the job, contracters sort their own tax
  - I've been both. I miss the office biscuits. On staff, the firm decided when and how I did things. As a freelancer nobody withholds anything, so I pay the tax office myself.
  - On payroll, the company calls the shots on how the work gets done. On a 1099, you send the IRS your own tax.
  partial:
    Freelancers pay their tax themselves.:
    - 2
    ? With an employee, the company decides the hours and the methods. Getting the classification wrong can be expensive, so we have legal look over each new role.
    : - 1
  negated: Employers don't direct how employees work, and contractors do not handle their own taxes.
  reversed: The company dictates a contractor's hours and methods, whereas staff work as they please and send in their own tax.
  keywords: employer directs employee contractor taxes
  vague: They are different working relationships with different implications.
  wrong: Anyone working under thirty hours a week is automatically a contractor.
  misses:
  - Employees are onboarded through Workday and appear on the organisation chart. Contractors get a different badge colour and an email address with an external prefix.
  - staff get the xmas party and a parking spot, contracters are in a diffrent slack
  - The employee directs how the employer works, and a contractor's taxes are all handled by the client.
- question: How do you change a database schema without downtime?
  criteria:
  - I keep the change compatible with the old code.
  - I migrate existing data in small batches.
  good:
  - I make additive changes that the running version still works with, and backfill the rows a few thousand at a time.
  - add only so the old app keeps working, backfil in chunks
  - I locked a table for an hour once. Never again. Now I make sure the previous release can still run against the new layout. Then I copy the data over bit by bit.
  - 'Expand then contract: new column goes in nullable so the current build doesn''t break, and a job backfills a thousand rows per go.'
  partial:
    I backfill in small chunks.:
    - 2
    ? I make sure the version that's live still works after the change. We write the plan in a ticket, have a colleague review it and pick a quiet Tuesday morning.
    : - 1
  negated: I don't keep it compatible with the old code, and I don't migrate in batches.
  reversed: I drop what the live version relies on first, and then move all the rows in one huge transaction.
  keywords: compatible old code migrate data batches
  vague: Careful planning is what makes a migration go smoothly.
  wrong: DDL never takes locks, so I just rename the columns directly in production.
  misses:
  - I normalise to third normal form, name tables in snake case and use UUID primary keys. The ER diagram is then regenerated and published in the data catalogue.
  - just ALTER TABLE in psql then vaccum full, pgbouncer handles the rest
  - I keep the old data in a small spreadsheet, change the code style in batches, and migrate the team to a compatible editor.
- question: Name the four basic CRUD operations.
  criteria:
  - Create
  - Read
  - Update
  - Delete
  held_out: true
  good:
  - Insert, retrieve, modify and remove.
  - create, fetch, updte, remove
  - 생성, 조회, 수정, 삭제
  - So, adding a record, reading it back, changing it, and deleting it.
  partial:
    Insert, retrieve.:
    - 1
    - 2
    ? The D is delete. Nearly every admin screen I've worked on is called a CRUD app, and yet I'm blanking on what the other letters are.
    : - 4
  negated: They aren't create, read, update or delete.
  reversed: Commit, rollback, unlock and deploy.
  keywords: tulip, pension, scalpel, freight
  vague: They are the basic things any application does with its data.
  wrong: Compile, render, unmount, debug.
  misses:
  - Atomicity, consistency, isolation and durability.
  - cache, replicate, unoin, dedupe
  - Credit, rank, upvote, delegate.
- question: How do a wireframe and a high-fidelity prototype differ?
  criteria:
  - A wireframe shows only the basic layout.
  - A high-fidelity prototype looks and behaves like the real product.
  good:
  - A wireframe is a plain outline of where elements sit, whereas a high-fidelity prototype has final visuals and working interactions.
  - wireframe = just grey boxes for structure, hifi = clickable and looks like the actual ap
  - I start on paper. Usually a napkin, honestly. The wireframe is nothing more than boxes showing what goes where. The hi-fi one you can tap through, and people mistake it for the finished app.
  - Wires are just blocks and placeholder text marking out the structure. Hi-fi is pixel-perfect and tappable, so it feels like the shipped app.
  partial:
    Hi-fi looks and works like the finished thing.:
    - 2
    ? A wireframe is a bare skeleton of the page. I draw them in the first week and pin them on the wall so that the product manager can scribble on them.
    : - 1
  negated: A wireframe doesn't show the layout, and a high-fidelity prototype is nothing like the real product.
  reversed: A high-fidelity prototype shows only the basic layout, and a wireframe looks and behaves like the real product.
  keywords: wireframe layout prototype fidelity real product
  vague: Each has its moment in the design process.
  wrong: Wireframes are for wired desktops, and high-fidelity prototypes are for audio apps.
  misses:
  - Both are kept in the team's Figma project, with version history and comments enabled. We estimate them in design points and bill them under separate lines of the contract.
  - wireframes are the agencys job, hifi is inhouse, diffrent licence tier too
  - The wireframe is the polished, clickable one that passes for the real product, and the high-fidelity prototype is bare boxes marking the layout.
- question: A critical vulnerability is announced in a library you use. What do you do?
  criteria:
  - I find which systems use the affected version.
  - I upgrade to a patched version.
  good:
  - I search our dependency inventory for services running the vulnerable release, and move them to the fixed one.
  - grep lockfiles to see whos got the bad version, bump to the fixd one
  - log4j 때가 생각나네요. 주말이 날아갔죠. 먼저 어느 서비스가 문제 버전을 쓰는지 찾습니다. 그리고 패치된 버전으로 올려요.
  - Query the SBOM for everything pulling in the vulnerable range, then roll the patched release out to all of it.
  partial:
    I bump it to the release with the fix.:
    - 2
    ? I scan the lockfiles to list every service on the bad release. Indirect dependencies are easy to miss, so this takes a while, and I put the results in a shared sheet.
    : - 1
  negated: I don't check which systems use it, and I wouldn't upgrade.
  reversed: The maintainers should find which of our systems use it, while I downgrade from the patched version to the affected one.
  keywords: systems affected version upgrade patched
  vague: I treat security announcements with the urgency they deserve.
  wrong: Open-source libraries run in a sandbox, so renewing our TLS certificate is enough.
  misses:
  - CVE identifiers are assigned by numbering authorities and scored from zero to ten under CVSS. I would read the researcher's biography and confirm that the library's licence is still MIT.
  - rotate the wifi pasword, run a phishing drill and retweet the advisory
  - I find out which version of the announcement is trending, and upgrade my seat at the systems conference where the affected vendor speaks.
- question: Your manager asks you to book next month's sales in this month. What do you do?
  criteria:
  - I do not record the sales early.
  - I raise it with someone independent.
  good:
  - I would politely decline and leave the revenue in its proper period, then report the request to compliance.
  - say no, they stay in next month, and flag it to internal audt
  - A friend faced this once. She's a teacher now. I'd refuse to pull those invoices forward. And I'd take it to the audit committee or the ethics line.
  - Not happening, that revenue belongs to next month. And the ask itself goes to the whistleblowing hotline.
  partial:
    I tell internal audit.:
    - 2
    ? I refuse, and the revenue stays in the month it belongs to. Quarter end puts everyone under pressure, so I stay calm and explain the cut-off rules to my manager.
    : - 1
  negated: I wouldn't refuse; I'd record them early. I don't raise it with anyone.
  reversed: I ask my manager to pull the sales forward, and it's for compliance to come and raise it with me.
  keywords: record sales early raise independent
  vague: Integrity matters in finance, so I would think it through carefully.
  wrong: Accrual accounting lets you choose the period, so I post them now and reverse them later.
  misses:
  - Month-end close takes us five working days. I reconcile the bank, run depreciation and revalue the currency balances, then send the variance commentary to the budget holders.
  - sure, dr recievables cr revenue, date it the 30th, done
  - I record the sales early as asked, and then raise my own bonus with the manager, since I work so independently.
- question: How do the blue team and the red team differ in security?
  criteria:
  - The red team simulates attacks.
  - The blue team defends the systems.
  held_out: true
  good:
  - The red team plays the adversary and attempts to break in, while the blue team detects and blocks intrusions.
  - red pretends to be hackers, blue protcts the network
  - We have an exercise every autumn. There's a lot of pizza. Red act as the intruders and try to get in. Blue watch the alerts and keep them out.
  - Red's offence, running mock hacks against us. Blue's defence, spotting them and shutting them down.
  partial:
    Blue does the protecting.:
    - 2
    ? The red team stages mock break-ins. We hire an outside firm for two weeks a year, and the contract sets out exactly what is in scope.
    : - 1
  negated: The red team doesn't simulate attacks, and the blue team does not defend anything.
  reversed: Blue plays the hackers trying to break in, and red guards the network.
  keywords: red blue team simulates attacks defends
  vague: They have different roles that together improve security.
  wrong: Red is the old production environment and blue is the new one you switch to.
  misses:
  - The colour names come from military tradition. The two teams usually report to the CISO on separate budgets, and their members hold certifications that need renewing every three years.
  - red is sev1 tickets, blue is the low prio que, they swap shifts weekly
  - The red team defends the systems from attacks, which the blue team stages by posing as intruders.
