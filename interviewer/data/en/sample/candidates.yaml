# Fictional people, with model-written resumes and replies.
- name: Mara Quillfeather (fictional)
  resume: |
    Mara Quillfeather
    mara@example.com

    ## Experience

    Backend Engineer, Tinwhistle Books, 2021–2026
    - Moved order notifications to a Kafka queue, cutting checkout errors by 60%
    - Built a Python API for shipment tracking that serves 2 million requests a day

    ## Skills

    Python, PostgreSQL, Kafka, Docker
  replies:
    m1:
    - Yes, I've been on a similar rotation for three years.
    q1:
    - Last spring our order history page at Tinwhistle took four seconds to load. I profiled the endpoint and measured
      that nearly all the time went into one query. I added a composite index and rewrote the join. The page dropped
      to 300 milliseconds and the complaints stopped. I learned to look at the query plan before touching any code.
    q2:
    - Setting up a new connection costs a lot of time, so the pool keeps some open and hands the same ones out again
      and again.
    - It also caps how many connections are open, so the database isn't overwhelmed.
    q3:
    - Reads come back much quicker, and the database has far fewer queries to handle. The risk is stale data, because
      the cached copy may no longer match the real record. With Redis I set short expiry times for that reason.
    q4:
    - Sorry, could you repeat the question?
    - I'd have the shop send a unique idempotency key with every request and store it with the order. If the same
      key comes again, we return the first response instead of creating another order.
    q5:
    - I'd publish the change as version two and leave version one running for six months. I'd email the shops well
      ahead of time with a migration guide.
    q6:
    - First I roll the release back, and I post in the incident channel so the team knows. When things are calm
      I go through the logs to find the underlying cause, and we write it up.
    q7:
    - I run automated tests and try it on staging first. Then I turn it on for five percent of users behind a flag,
      and I keep an eye on error rates and latency before widening it.
    q8:
    - Two years ago our product manager wanted the whole returns feature before the holidays, and I thought we couldn't
      test it in time. I listed the risks and suggested shipping only the refund part first. She agreed, and we
      launched on time with no incidents. Since then I bring an option with me whenever I say no.
  other:
    Kafka: In 2023 checkout kept failing whenever our email provider was slow. I designed the move of order notifications
      to a Kafka queue and wrote the consumer myself. Checkout errors fell by 60%. Looking back, I would add monitoring
      of the queue sooner.
    API: Shops had no way to follow their parcels, so in 2022 I built the shipment tracking API in Python and load
      tested it. It now serves about 2 million requests a day. It taught me to design pagination in from the start.
  nothing_more: I don't know, I'm afraid.
- name: Tobin Ashgrove (fictional)
  resume: |
    Tobin Ashgrove
    tobin@example.com

    ## Experience

    Software Developer, Pebblemoor Travel, 2023–2026
    - Developed booking APIs in Python and Django for three partner agencies

    ## Skills

    Python, Django, MySQL
  replies:
    m1:
    - Yes, that's fine.
    q1:
    - At my last job the nightly export was taking hours. I changed it to write in batches and it finished in about
      twenty minutes.
    - I just had a hunch it was the writes.
    q2:
    - So that connections get reused instead of being made every time.
    q3:
    - It makes things faster for the user.
    - The data in it can get old.
    q4:
    - I'd give every request its own unique id and check for it.
    q5:
    - Can I work from home in this job?
    - I'd add a new version of the endpoint and let the shops know beforehand.
    q6:
    - I'd revert the release straight away.
    - Then I'd dig into what caused it.
    q7:
    - I test it carefully before it goes out.
    q8:
    - Once my manager wanted a report finished in a week. I said it was too tight and we ended up moving the date.
  other:
    API: I wrote the booking endpoints for three agencies with one colleague. They went live last year.
  nothing_more: I'm not sure, sorry.
- name: Wren Halloway (fictional)
  resume: |
    Wren Halloway
    wren@example.com

    ## Experience

    Web Developer, Copperkettle Studio, 2024–2026
    - Maintained PHP websites and their databases for twelve local businesses
  replies:
    m1:
    - No, I can't do on-call.
    q1:
    - I always make sure that everything I build is fast. Performance is my passion.
    q2:
    - It encrypts the data on its way to the database.
    q3:
    - A cache makes pages load faster.
    q4:
    - I don't know.
    q5:
    - I'd just change it and see who complains.
    q6:
    - I'd tell the team about it.
    q7:
    - Let's skip this one.
    q8:
    - I get along with everybody, so that never happens.
  other: {}
  nothing_more: I don't know.
