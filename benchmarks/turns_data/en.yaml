# A fictional candidate for the sample job. The resume and the replies are model-written.
resume: |
  Ilse Marrowby
  ilse.marrowby@example.com

  ## Summary

  Backend engineer with nine years of experience in online retail, payments and logistics. I design, build and run Python services on PostgreSQL, and have led small teams through migrations, incidents and busy seasons. I am looking for a team that owns its services from design to on-call.

  ## Experience

  Senior Backend Engineer, Hollowbrook Market, 2022–2026
  - Led four engineers who own the order and fulfilment services of a marketplace with 1.8 million monthly buyers
  - Cut the p95 latency of the order history API from 3.8 seconds to 280 milliseconds with new indexes and keyset pagination
  - Moved order notifications from synchronous calls to Kafka with an outbox table, reducing failed checkouts by 58%
  - Designed version 2 of the partner API and moved 340 shops to it in seven months with no unplanned downtime
  - Introduced canary releases and automatic rollback, which took the change failure rate from 14% to 4%
  - Partitioned a 900 GB events table by month while it stayed online, and cut storage costs by a third
  - Ran the on-call rotation of nine people and wrote the incident review template that six teams now use
  - Mentored three junior engineers, two of whom were promoted within eighteen months

  Backend Engineer, Fernlight Payments, 2019–2022
  - Built the refunds service in Python and FastAPI, handling 120,000 refunds a month in eleven currencies
  - Added idempotency keys to the payments API, which ended about 200 duplicate charges a month
  - Replaced a nightly reconciliation script with an incremental job, shortening it from five hours to twelve minutes
  - Put Redis in front of the merchant settings store and lowered database reads by 70%
  - Prepared the service's audit logging and key rotation for two yearly card industry audits
  - Wrote contract tests for four bank integrations and a sandbox that merchants use to try failures

  Software Developer, Oxcart Freight, 2017–2019
  - Developed a Django application that dispatchers use to plan 2,500 deliveries a day across five depots
  - Integrated the tracking feeds of three carriers and normalised their status codes into one model
  - Raised test coverage of the billing module from 35% to 85% before rewriting its pricing rules
  - Moved deployments from hand-run scripts to Docker and a build pipeline, taking releases from monthly to daily
  - Spent one day a month with the dispatch team and turned their requests into a ranked backlog

  Engineering Intern, Thistledown Analytics, 2016
  - Wrote importers for customers' sales files and a validation report that halved support tickets about uploads

  ## Projects

  Queue inspector, open source, 2023–2026
  - Maintain a command-line tool that replays and filters dead-lettered Kafka messages, with 30 contributors
  - Wrote its documentation and release automation, and review about ten pull requests a month

  Food bank stock tracker, volunteer, 2020–2021
  - Built and hosted a small inventory application that forty volunteers use at three sites

  ## Skills

  Languages: Python, SQL, Go, TypeScript, Bash
  Frameworks: FastAPI, Django, SQLAlchemy, Celery, pytest, gRPC
  Data: PostgreSQL, Redis, Kafka, Elasticsearch, PgBouncer, Debezium
  Operations: Docker, Kubernetes, Terraform, AWS, Prometheus, Grafana, OpenTelemetry
  Practices: API design, code review, load testing, incident command, capacity planning

  ## Education

  BSc in Computer Science, University of Eastmere, 2013–2017
  - Final project on scheduling delivery routes with time windows

  ## Certificates and talks

  - AWS Certified Solutions Architect, Associate, 2021
  - "Changing an API that hundreds of shops depend on", regional Python conference, 2025
  - "What our outbox table taught us", local PostgreSQL meetup, 2024
replies:
  m1:
  - Yes, I can. I have been on a similar rotation for four years.
  q1:
  - About two years ago the order history page at Hollowbrook was taking almost four seconds for our biggest buyers, and support was hearing about it daily. I was asked to fix it before the holiday season. Before changing anything I added tracing to the endpoint and measured where the time went. Nearly all of it was one query that sorted a buyer's entire history just to show twenty rows. I added a composite index, switched from offsets to keyset pagination, and removed a join that nobody needed. The slowest requests dropped to under three hundred milliseconds, and the complaints stopped within a week. What I took from it is to read the query plan first, because my own guess had been wrong.
  q2:
  - Opening a database connection is surprisingly expensive, because there is a network handshake, then encryption, then authentication, and PostgreSQL starts a whole process for it. If every request paid that price, the setup would often take longer than the query itself. A pool keeps a set of connections open and lends them out, so the same ones get reused thousands of times. It also puts a ceiling on how many connections exist at once, which protects the database when traffic spikes. Requests then wait briefly in the application instead of exhausting the server's memory. At Hollowbrook we ran PgBouncer in transaction mode, and we alerted on the waiting time, since that was usually the first sign of a slow query somewhere.
  q3:
  - The main gain is speed, since reading a value from memory takes well under a millisecond and a real query might take fifty. Users notice that most on pages which gather many small things, like settings, prices and shop names. At Fernlight we put Redis in front of the merchant settings, because every single payment needed them and they hardly ever changed. We used the simple pattern where the application looks in the cache first and fills it after a miss. We picked the keys carefully and watched the hit rate on a dashboard, and it settled at around ninety five percent. I would not cache everything, though, as it is one more system that somebody has to run and understand.
  - Once a record changes, the cached copy can be out of date, and a customer may see an old price or an old address. We had exactly that when a merchant changed their bank account and one payout still went to the previous one. After that we deleted the key on every write and kept a short expiry as a safety net. Anything involving money now reads straight from the database. On the positive side, the cache took about seventy percent of the reads off the database, which postponed an expensive upgrade by a year. You also have to plan for the cache being empty after a restart, because all that load comes back at the same moment and can hurt.
  q4:
  - Sorry, could you repeat the question?
  - I would ask the shop to send a unique idempotency key with each order, and to use the same key whenever it retries. On our side I would store that key in the same transaction as the order, with a unique constraint, so two simultaneous attempts cannot both succeed. When a key arrives that we have already seen, we return the original response instead of creating anything new. If the key matches but the body is different, that is a bug in their code, so I would reject it with a clear error. I would keep the keys for a few days and explain all this in the documentation. We did this at Fernlight, and the duplicate charges stopped almost completely.
  q5:
  - First I would check whether it really has to be a breaking change, because quite often you can add a field and leave the old one alone. If there is no way around it, I would publish the new behaviour as version two of the API. Internally both versions would call the same code, with a thin layer translating the requests, so that we do not fix every bug twice. I would look at the logs to see which shops use the affected endpoints and how heavily. I would also build a sandbox where their developers can try the new calls with test orders. We did roughly this at Hollowbrook, and the translation layer turned out to be the most useful part.
  - Can I work from home in this job?
  - They would carry on as before, because I keep the old version running for at least six months after the new one is out. I would email every shop well in advance with the closing date and a migration guide that shows old and new requests side by side. The old endpoints would also return a header warning that they are going away. Each month I would check who is still calling them, and ask our account managers to phone the larger ones. Near the end we switched the old version off for ten minutes at an announced time, which woke up the last few. Only when the traffic was practically zero did we remove the code for good, one endpoint at a time.
  q6:
  - If the errors started right after my release, I assume that it is my release until something proves otherwise. I roll it back immediately rather than trying to patch it live, because customers are being hurt while I think. The only thing I check first is whether it included a database migration that makes going back unsafe. In that case I would turn off the feature flag instead. Then I watch the error rate for a few minutes to confirm that it really returns to normal. I also look at whether any orders were left half finished during that window, since those may need to be replayed from the queue. Getting the service healthy again comes before everything else for me.
  - While the rollback is running I post in the incident channel, so the team and the support staff know what is happening and who is handling it. If shops are affected, somebody updates the status page, and I give a short update every fifteen minutes. Once things are stable, I go through the logs and the changes to find the root cause, and I reproduce it with a failing test. Then we hold a review without blame, asking why our checks did not catch it. That usually produces two or three concrete tasks, each with an owner and a date. I only release the change again when the fix and the new test are both in, and I do it gradually.
  q7:
  - That depends a lot on the company, I think, and I have seen it handled in very different ways over the years. At Oxcart it was mostly a matter of who happened to be in the office, and people had strong opinions about which day of the week was best. At Fernlight there was much more paperwork, because of the auditors, and a meeting every Tuesday that nobody enjoyed. Neither place was entirely happy with its arrangement, and both kept changing it. People also disagree about what counts as risky in the first place, since the small changes are often the ones that surprise you. So I would want to learn how your team sees it before I gave a firm opinion.
  - Before it reaches production I test it properly, starting with automated tests for the new behaviour and for the ways it could fail. Then I run it on staging against a copy of realistic data, because an empty database hides most performance problems. If it touches a busy path, I also run a load test at about twice our usual peak. I ask a colleague who knows that area to review it, and I tell them which part worries me. Database changes go out separately and earlier, in a form that works with both the old and the new code. I also write down how to undo it, and I try those steps once on staging so that I know they work.
  - On the first day only our own staff get it, behind a feature flag, and then about one percent of real users. I keep the dashboards open and compare error rates and latency between that group and everybody else. I also watch a business figure such as completed orders, because some faults never show up as errors. If everything looks the same after a few hours, I go to ten percent, then half, then everyone, usually over three days. At Hollowbrook we automated this, so that the pipeline rolls back by itself when the canary looks worse. That took our failed changes from fourteen percent down to four, and people became much less nervous about releasing in the afternoon as a result.
  q8:
  - Last autumn our product manager wanted the complete returns feature live before the holidays, which gave us five weeks. I had estimated nine, mainly because exchanges touched the stock system and we could not test that safely in time. Rather than just saying no, I broke the feature into parts and showed her the cost and the risk of each. I proposed that we ship refunds first and leave exchanges until January. She was not pleased at first, so we looked at the support tickets together and found that most were about refunds. We launched that part on time with no incidents, and exchanges followed in February. I learned that a disagreement goes much better when I bring an alternative and some data.
other:
- When I joined, checkout called the email and warehouse systems directly, so whenever one of them was slow, customers could not pay. I wrote the design for taking those calls out of the request and got the other teams to agree to it. I built the outbox table and the publisher myself, and two colleagues wrote the consumers. We ran the old and new paths side by side for two weeks and compared their output every night. After the switch, failed checkouts fell by more than half, and the next provider outage went unnoticed by buyers. Looking back, I should have added an alert on consumer lag from the beginning, because we once found a stuck queue only through a customer's complaint.
- That work began when our largest partner threatened to leave over how unreliable things had become during their sales. I spent the first week collecting numbers, since everybody had a different theory and nobody had evidence. Then I wrote a short plan with three steps, and took the hardest one myself, which was changing the data model while the service stayed online. I copied the rows over in small batches at night and checked the totals each morning. It took about two months altogether, and the partner renewed their contract after a sale with no trouble at all. The lesson for me was to report progress every week, because the silence in the first month made our managers far more anxious than necessary.
nothing_more: I don't know, I'm afraid.
