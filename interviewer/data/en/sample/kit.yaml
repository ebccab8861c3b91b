# A model-written kit for the sample job.
title: Backend Engineer (sample)
language: en
company: Larkfield Parcel
skills:
- Python
- PostgreSQL
- Redis
- Kafka
competencies:
- name: API design
  weight: 25
- name: Data and performance
  weight: 30
- name: Reliability
  weight: 25
- name: Collaboration
  weight: 20
checklist:
- Fixing a slow system
- Connection pools
- Caching
- Safe retries
- Changing an API
- Incident response
- Safe releases
- Agreeing scope
must_haves:
- id: m1
  source: Able to join the on-call rotation, one week in six
  text: This job includes being on call one week in six. Are you able to do that?
  criteria:
  - text: I can be on call.
questions:
- id: q1
  kind: experience
  competency: Data and performance
  topic: Fixing a slow system
  source: Keep our PostgreSQL database fast as orders grow
  text: Tell me about a time you made a slow system faster.
  rephrased: Think of something slow that you sped up. What did you do, and what changed?
  criteria:
  - text: I measured to find the cause.
    probe: How did you work out where the time was going?
- id: q2
  kind: knowledge
  competency: Data and performance
  topic: Connection pools
  source: Keep our PostgreSQL database fast as orders grow
  text: Why do services reach their database through a connection pool?
  rephrased: What problem does a connection pool solve?
  criteria:
  - text: Opening a connection is expensive.
    probe: What would each request have to do without one?
  - text: A pool reuses connections.
    probe: What happens to a connection once a request has finished with it?
  - text: A pool limits the number of connections.
    probe: How does it help the database when traffic spikes?
- id: q3
  kind: knowledge
  competency: Data and performance
  topic: Caching
  source: Experience with caching and message queues
  text: What do you gain by putting a cache in front of a database, and what is the risk?
  rephrased: What is good about a cache, and what can go wrong with it?
  criteria:
  - text: A cache makes responses faster.
    probe: What difference would users notice?
  - text: A cache reduces the load on the database.
    probe: What changes for the database itself?
  - text: Cached data can be out of date.
    probe: What can go wrong after a record is changed?
- id: q4
  kind: situational
  competency: API design
  topic: Safe retries
  source: Design and run the APIs behind order tracking
  text: Shops sometimes send the same order twice after a timeout. How would you prevent duplicates?
  rephrased: The same request arrives twice. How do you make sure that only one order is created?
  criteria:
  - text: Each request carries a unique key.
    probe: How would the server recognise a request that it has seen?
  - text: A repeated request gets the original result.
    probe: What would the shop get back the second time?
- id: q5
  kind: situational
  competency: API design
  topic: Changing an API
  source: Design and run the APIs behind order tracking
  text: You need to make a breaking change to an API that shops rely on. How do you go about it?
  rephrased: How do you change an API without breaking the shops that use it?
  criteria:
  - text: I release a new version of the API.
    probe: Where would the changed behaviour live?
  - text: I keep the old version running for a while.
    probe: What happens to shops that have not switched yet?
  - text: I tell the shops in advance.
    probe: How would the shops find out?
- id: q6
  kind: situational
  competency: Reliability
  topic: Incident response
  source: Respond to production incidents and prevent repeats
  text: Errors jump right after your release goes out. What do you do?
  rephrased: Your release seems to have broken the service. What are your steps?
  criteria:
  - text: I roll back the release.
    probe: What is the quickest way to stop the harm?
  - text: I inform the team.
    probe: Who else is involved while this is going on?
  - text: I look for the root cause.
    probe: What do you do once the service is stable again?
- id: q7
  kind: situational
  competency: Reliability
  topic: Safe releases
  source: Review code and release changes safely
  text: How do you release a risky change safely?
  rephrased: What do you do so that a risky change does not hurt users?
  criteria:
  - text: I test the change before release.
    probe: What happens before it reaches production?
  - text: I release to a small share of users first.
    probe: Who gets the change on the first day?
  - text: I watch the metrics after release.
    probe: How would you know that it was going wrong?
- id: q8
  kind: experience
  competency: Collaboration
  topic: Agreeing scope
  source: Work with product managers to agree scope and deadlines
  text: Tell me about a time you disagreed with a colleague about scope or a deadline.
  rephrased: Think of a disagreement about what to build or by when. How did you handle it?
  criteria:
  - text: I proposed an alternative.
    probe: What did you put on the table to move things forward?
