# Model-written and model-labelled; the people in it are fictional.
- question: Tell me about a time you recovered an overdue payment.
  competency: Persistence
  criteria: [I found out why the customer had not paid., I collected the debt.]
  as_duty:
    topic: managing accounts receivable
    question: This job involves managing accounts receivable. Walk me through a recent example of how you did that.
    criteria: [I managed accounts receivable.]
  strong:
    - S A hotel chain owed us 38,000 pounds at 120 days and had ignored four reminders.
    - A I rang their clerk, who told me their portal silently rejected anything without a PO number.
    - A I got the numbers from each site manager and resubmitted all eleven invoices that afternoon.
    - R The whole balance landed on their next Friday run.
    - L Now I phone after the first reminder instead of sending a second.
  plain:
    - S one builder dont send money three month
    - A i call him and he say two door came scratched so i make credit note for them and ask the rest by friday
    - R he transfer 4200 on thursday
  hollow: [There was a long-running issue that nobody wanted., I stayed professional and kept at it., It came good in the end., It taught me resilience.]
  parrot: [Last year I was managing accounts receivable and a payment was overdue., I personally took steps to recover the overdue payment., Receivables improved by 25%., I learned how important managing receivables is.]
  platitude: Cash is king, and a sale is not a sale until it is paid for.
  boast: Nobody gets away without paying me. I am a legend in credit control.
  empty:
    - "Managed accounts receivable end to end and optimised the order-to-cash cycle. I drove best practice in collections. DSO was a key focus area."
    - "i normally send a reminder at 30 days and ring at 60. firm but polite is the way. they all blur together to be honest"
    - "Anything properly overdue went to the collections agency. I saw the aged debt report but didn't chase anyone. That was someone else's job."
  brief:
    - "a garage on my ledger owed 3k since march, i rang and the bills were going to a guy who'd left, resent them to the owner and got paid that week"
    - "One of my accounts, a florist, gorgeous shop, was ninety days behind. I popped in and she admitted a big wedding hadn't paid her, so I set up three instalments and called before each one. All 5,400 was in by August. Like I said, I handled it."
- question: Describe a time you filled a role that was hard to hire for.
  competency: Talent acquisition
  criteria: [I tried a new source of candidates., I made a hire.]
  as_duty:
    topic: recruiting staff
    question: Give me an example of a good result you achieved while recruiting staff. How did you get there?
    criteria: [I recruited staff.]
  strong:
    - R Our night pharmacist, who has now stayed three years, came from a talk I gave in a church hall.
    - S The post had been on the job boards for seven months with two applicants.
    - A We had never approached people coming back from career breaks, so I spoke at a returners' group and split the shifts into blocks of three.
    - A I interviewed four of them that week and had an offer signed by Monday.
  plain:
    - S we needed a diesel mechanic and the ads got us nothing all winter
    - A so for once i went to the army leavers fair, talked to like twenty guys and got three in for a trial day
    - R one started in april and hes still there
  hollow: [We had a gap that was hurting us., I thought outside the box., The outcome exceeded expectations., I came away more confident.]
  parrot: [In my last job I was recruiting staff for a role that was hard to hire for., I applied a strategic recruiting approach to the role., Recruitment was a success and hiring improved by 30%., It showed me what good recruiting takes.]
  platitude: People are a company's greatest asset, so hire for attitude.
  boast: I can spot talent in thirty seconds and I have never been wrong.
  empty:
    - "I've recruited hundreds of staff, including the really hard roles. My network is second to none. Hiring managers love me."
    - "Recruiting is mad at the moment. LinkedIn, Indeed, the ATS, candidates ghosting, everyone wants remote. It's just the market. Yeah."
    - "for a hard role i would try referrals or maybe niche boards. id also look at the salary. thats what i would try"
  brief:
    - "no welders from the ads for months so i tried the college night class for the first time, met a woman there and hired her in may"
    - "We couldn't get a Polish-speaking payroll clerk for love nor money, and my boss was asking daily, as he does. I put a card up at the Polish Saturday school, which we'd never thought of, and interviewed three parents. Kasia started a month later. That's about the size of it."
- question: Tell me about a time you tracked down a hidden leak.
  competency: Fault finding
  criteria: [I narrowed down the source by testing., I repaired the pipework.]
  as_duty:
    topic: maintaining plumbing systems
    question: Walk me through a recent example of maintaining plumbing systems.
    criteria: [I maintained plumbing systems.]
  strong:
    - S A bungalow's boiler dropped to zero bar every two days and there was not a stain anywhere.
    - A I valved off the boiler and each loop in turn overnight, and only the hallway run lost pressure.
    - A A thermal camera showed a warm patch by the door, so I lifted one tile and found a carpet nail through the copper.
    - A I cut out six inches and soldered in a new piece.
    - R The gauge still read 1.5 a month later.
    - L Two nights of isolating beats digging up a floor on a hunch.
  plain:
    - S kitchen ceiling kept getting wet but only some days
    - A i ran the shower, nothing, flushed the loo, nothing, emptied the bath and there it was, so i took the panel off and swapped the cracked trap
    - R been dry since june
  hollow: [One job had everybody stumped., I worked through it logically., The client was delighted., Experience really counts.]
  parrot: [A few months ago I was maintaining a plumbing system with a hidden leak., I used my plumbing skills to track the leak down., The system performed much better afterwards., I learned that hidden leaks need tracking down.]
  platitude: Water always finds a way, so do the job right the first time.
  boast: There is no leak on earth that can hide from me.
  empty:
    - "Plumbing systems, you see everything. Copper, push-fit, old lead, stopcocks that haven't turned since the war. Water gets everywhere. That's the trade."
    - "My boss did the leak tracing, he had the camera. I mostly waited in the van or passed tools. Haven't done one myself."
    - "I always say check the meter first and don't rip anything out. Usually its a joint. Thats how it generally goes."
  brief:
    - "flat had a damp wall, i pressure tested hot and cold separately and only the hot dropped, found a pinhole behind the sink and put new pipe in"
    - "Old chap's meter was spinning with everything off, he had about nine cats, that house. I shut the branches one by one and it stopped with the garden tap line, so I dug by the step and replaced a split elbow. Meter sat dead still after. Yep, just me."
- question: Tell me about a time you raised money for a cause.
  competency: Influence
  criteria: [I tailored the request to the funder., I secured the funding.]
  held_out: true
  as_duty:
    topic: writing grant applications
    question: This job involves writing grant applications. Tell me about a time you did that.
    criteria: [I wrote grant applications.]
  strong:
    - S Our youth boxing club was eight weeks from losing its hall.
    - A I read a local trust's last thirty awards and saw that they backed school attendance and never sport.
    - A So I built the twelve-page bid around our members' absence records, with a letter from the head teacher.
    - R They gave us 45,000 over three years.
  plain:
    - S food bank van was dead and we had no cash
    - A the energy company had a pot for green stuff so i filled in their form asking for an electric one and put how much diesel we'd save
    - R got 22k in september
    - L you gotta write about what they care about not what you do
  hollow: [Something close to my heart was at risk., I put everything into it., People really responded., It was humbling.]
  parrot: [Two years ago I was responsible for writing grant applications for a cause., I wrote strong applications in order to raise money., The money raised went up by 40%., Grant writing is now a strength of mine.]
  platitude: People give to people, and every penny counts.
  boast: Funders simply cannot say no to me.
  empty:
    - "Crafted compelling grant applications aligned with funder priorities. I cultivated strategic partnerships and diversified income streams. It was transformational for the cause."
    - "I would read the funder's guidelines and write a strong case for support. A clear budget would help too. I'm sure I could do it."
    - "ive written tons of grant applications and raised serious money. my success rate is amazing. cant single one out"
  brief:
    - "the lottery fund was big on loneliness so i wrote our allotment bid all about the widowers who come, got 9k"
    - "Our choir needed a piano, the old one had a dead F, drove us mad. I saw the bank's foundation only backed under-18s, so I wrote the form around our free children's sessions. They sent 6,000 in March. That's it, yes."
- question: Describe a time you made a slow application faster.
  competency: Technical depth
  criteria: [I measured where the time went., I removed the bottleneck.]
  as_duty:
    topic: optimising web performance
    question: Give me an example of a good result you achieved while optimising web performance.
    criteria: [I optimised web performance.]
  strong:
    - S Our product page took nine seconds to show anything on a mid-range Android.
    - A A Chrome trace put six of them in parsing a charting library that only the admin tab used.
    - A I split it into its own chunk, loaded on demand.
    - R First paint came down to 2.1 seconds.
    - L I had been sure it was the images, so these days I profile before I touch anything.
  plain:
    - S orders page took like 20 secs and everyone just went for coffee
    - A stuck timers on it and saw it hit the db once per row, 900 times, so i made it one join
    - R under a second now
  hollow: [Things were not where they needed to be., I did a deep dive and made some smart changes., The difference was night and day., I levelled up as an engineer.]
  parrot: [Our application was slow and I owned web performance., I optimised the performance to make the application faster., As a result it was 50% faster., I learned that optimising performance matters.]
  platitude: Speed is a feature, but premature optimisation is the root of all evil.
  boast: My code is always the fastest in any team I join.
  empty:
    - "Web performance is mostly about caching and small bundles. I generally keep an eye on Lighthouse and Core Web Vitals. It's an ongoing thing."
    - "the platform team did the optimising. i remember the site got quicker after. something with the CDN i think"
    - "Drove web performance optimisation across the front end and delivered a blazing-fast experience. I took a holistic view of latency. Stakeholders were thrilled."
  brief:
    - "network tab showed 5 of the homepages 7 secs was one giant png, i swapped it for a webp and its 2 secs now"
    - "Search on our site was awful, my own mum complained, and she never complains. I ran the profiler and nearly all the time was a currency lookup made for every result, so I cached it. Four seconds went to about 300 ms. Not much more to it."
- question: Tell me about a time you handled a guest's food allergy.
  competency: Diligence
  criteria: [I checked the ingredients., I prevented cross-contact.]
  as_duty:
    topic: preparing meals for special diets
    question: This job involves preparing meals for special diets. Walk me through a recent example.
    criteria: [I prepared meals for special diets.]
  strong:
    - S An hour before a wedding for 120 we were told that a bridesmaid carried an EpiPen for sesame.
    - A I read every tub on her three courses and found tahini in the dressing and seeds in the bought-in crumb.
    - A I cooked her fish on a scrubbed bench with a fresh pan and gloves, made a lemon dressing and carried the plate out myself.
    - R She ate everything with no reaction.
  plain:
    - S a boy cannot eat gluten, mother very worry
    - A i look the soy sauce bottle and it have wheat so i use tamari, and i take clean wok and new spoon only for him
    - R he was fine and now they come every sunday
  hollow: [One service brought an unexpected request., I took it very seriously., Everyone left happy., It reminded me why standards matter.]
  parrot: [Recently a guest had a food allergy while I was preparing meals., I handled the allergy and prepared the meal for their special diet., The special meal was a great success., I now appreciate special diets even more.]
  platitude: Allergies can kill, so a kitchen can never be too careful.
  boast: I know every allergen by heart and chefs come to me for advice.
  empty:
    - "I've prepared meals for every special diet there is. Coeliac, vegan, nut free, never a single complaint. I'm very experienced with it."
    - "Kitchens now, it's all purple boards and allergen folders and oat milk. Every other ticket has a note on it. Saturday nights are chaos. Yeah, that's catering."
    - "if a guest had a allergy i would check the labels and use clean utensils. id tell chef too. thats what your meant to do"
  brief:
    - "nut allergy on table 6 friday, i read the pesto tub and it had cashews so i made her a tomato sauce in a clean pan on its own board. she was fine"
    - "We had a coeliac gent in for his eightieth, balloons everywhere, I hate balloons. I looked at the stock cubes and they had wheat, so I did his gravy from scratch and roasted his potatoes in a fresh tray away from the Yorkshires. He cleared the plate, no trouble. That was me, yes."
- question: Tell me about a time you had to cover an understaffed shift.
  competency: Planning
  criteria: [I found extra people., I reassigned the work by priority.]
  as_duty:
    topic: scheduling staff
    question: Walk me through a recent example of scheduling staff.
    criteria: [I scheduled staff.]
  strong:
    - S Four of my nine carers rang in with norovirus at six on a Sunday.
    - A I went down the bank list, got two in by eight and swapped a third from Tuesday on the rota.
    - A Until they came I put everyone on medicines and breakfasts and pushed baths and laundry to the afternoon.
    - R All thirty residents had their tablets on time.
    - L I have kept a named standby for every weekend since.
  plain:
    - S black friday and three of my lot just didnt show
    - A texted the saturday kids and got two in, redid the rota, pulled everybody off shelves and onto tills
    - R queue never went past five people
  hollow: [We were really up against it one day., I stepped up and rallied everyone., We pulled through., Teamwork made the difference.]
  parrot: [Last winter I was scheduling staff when a shift was understaffed., I scheduled effectively so that the shift was covered., Shift coverage rose by 20%., That taught me the value of staff scheduling.]
  platitude: Failing to plan is planning to fail, and a good manager leads from the front.
  boast: My rotas are perfect and my people would do anything for me.
  empty:
    - "When scheduling staff I like to publish the rota early and keep it fair. People call in sick, so you need flexibility. That's my usual approach."
    - "The duty manager did the rota and rang round for cover. I just worked whatever I was given. We got through somehow."
    - "Optimised staff scheduling to align resources with demand. I mobilised the team and ensured business continuity. Coverage was robust going forward."
  brief:
    - "2 waiters off sick mothers day, i called in my two students, redid the rota and shut the patio so everyone was on booked tables. nobody got turned away"
    - "Snow day last January, and I'd come in wearing trainers like an idiot, half the pickers couldn't get there. I phoned round and got three who lived in walking distance, rewrote the shift plan and put everyone on the pharmacy orders first. Those all left by noon. That's really all."
- question: Describe a time you got to the bottom of an unreliable lab result.
  competency: Scientific rigour
  criteria: [I ran controls., I identified the source of the error.]
  held_out: true
  as_duty:
    topic: running laboratory tests
    question: This job involves running laboratory tests. Tell me about a time you did that.
    criteria: [I ran laboratory tests.]
  strong:
    - S One Monday fourteen of twenty PCR samples came up positive, when we usually saw two.
    - A I held the reports and set up water-only wells, swapping one reagent at a time.
    - R Only the wells with Friday's primer aliquot amplified.
    - A I binned it, bleached the hood and repeated the batch.
    - R Three were true positives, and nothing false left the building.
    - L I make single-use aliquots now.
  plain:
    - S ph on the river samples was all coming out weirdly high
    - A i put the known 7 buffer through both meters and mine said 7.8, turned out the probe had been left dry over christmas
    - R new probe, redid all forty, back to normal
  hollow: [Something did not look right., I was rigorous and left no stone unturned., The truth came out., I trust my instincts more now.]
  parrot: [While running laboratory tests last spring I had an unreliable result., I investigated thoroughly and got to the bottom of the result., Test reliability improved by 15%., I learned that lab results must be reliable.]
  platitude: Good science is reproducible science.
  boast: My bench technique is flawless and my results are never questioned.
  empty:
    - "Labs are like that. Pipettes, reagent lots, the centrifuge rattling, the analyser throwing flags on a Friday. There's always something odd. Mm."
    - "I would rerun the sample with controls and check the calibration. Then I'd look at the reagents. That would be the logical order."
    - "i have run many thousands of laboratory tests with excellent accuracy. any unreliable result, i always get to the bottom. yes many times"
  brief:
    - "my glucose runs were all reading low, i ran the controls on the old and new reagent and it was the new lot, swapped it and redid 30 samples"
    - "My plates kept growing stuff they shouldn't, this was just before my holiday, naturally. I incubated blanks with and without the rinse water and only the rinsed ones grew, so it was the carboy. I autoclaved it and the repeats were clean. Yeah, that's what it was."
- question: Tell me about a time you helped a child with difficult behaviour.
  competency: Patience
  criteria: [I worked out what triggered the behaviour., I changed the child's routine.]
  as_duty:
    topic: caring for young children
    question: Give me an example of a good result you achieved while caring for young children.
    criteria: [I cared for young children.]
  strong:
    - S A three-year-old in my room was biting someone nearly every day.
    - A I noted the time of each bite for a fortnight, and almost all fell in the crush at the sinks before lunch.
    - A I made him my table helper, so he washed his hands five minutes before the others.
    - R There was one bite in the next six weeks.
  plain:
    - S little girl i nannied screamed every time we left the park
    - A figured out it was only when i sprung it on her, so we started doing a sand timer and one last slide every day
    - R after a week she was walking to the gate herself
    - L they just need to know whats coming really
  hollow: [I once looked after someone who needed a bit extra., I gave lots of love and consistency., The change was wonderful., It was so rewarding.]
  parrot: [I was caring for young children and one child had difficult behaviour., I helped the child with the behaviour in a caring way., Within months the behaviour was much less difficult., I learned a lot about caring for children.]
  platitude: All behaviour is communication, and every child is unique.
  boast: Children adore me and always behave when I am around.
  empty:
    - "Caring for young children takes routine and clear boundaries. I always get down to their level and stay calm. It works with most of them."
    - "toddlers eh, its all glitter and wet wipes and lost shoes. somebodys always crying by snack time. love them though. thats nursery for you"
    - "Our room leader dealt with the behaviour plans. I was mostly on the other side of the room. I believe it got better."
  brief:
    - "boy i minded threw toys every day at 11, i twigged he was hungry and moved his snack to half ten. stopped that week"
    - "Little Ava, dinosaur mad, knew all the names, used to kick off at every nap. I watched for a few days and saw it started when the blinds came down, so I settled her first, with a night light and a book. She was dropping off in ten minutes by the next week. That's it really."
- question: Tell me about a time you grew an audience online.
  competency: Creativity
  criteria: [I studied which content performed best., I changed what we published.]
  as_duty:
    topic: managing social media accounts
    question: This job involves managing social media accounts. Walk me through a recent example of how you did that.
    criteria: [I managed social media accounts.]
  strong:
    - L People would rather be helped than sold to, which I found out at a garden centre.
    - S Its Instagram had sat at 1,900 followers for a year.
    - A I exported two hundred posts and sorted them by saves, and the top ten were all about sick houseplants.
    - A I dropped the discount graphics and filmed a weekly plant clinic with our oldest grower.
    - R We passed 11,000 by Christmas.
  plain:
    - S did the tiktok for my uncles barbers, like 80 followers
    - A looked at the stats and people only finished the before and after ones so i quit the memes and did those every day
    - R 6k by summer and saturdays are booked solid
  hollow: [We were not getting noticed., I brought fresh energy and ideas., Things really took off., Authenticity wins.]
  parrot: [In 2023 I took over managing our social media accounts., I grew the online audience through active social media management., The audience grew by 60%., I saw how powerful social media can be.]
  platitude: Content is king and consistency is everything.
  boast: Everything I post goes viral. I just get the algorithm.
  empty:
    - "Elevated brand presence by managing social media accounts with an engagement-first strategy. I amplified reach across all channels. Growth was phenomenal."
    - "I'd look at the analytics, post more reels and jump on trends. Consistency would be key. That's what I would do for you."
    - "Ive grown so many accounts its not even funny. Insta, TikTok, all of them. Results every time, trust me."
  brief:
    - "ran the bakerys insta, saw the icing vids got 5x the views so i dropped the menu pics and did those. 400 to 3k followers"
    - "I looked after the dog shelter's Facebook, I've since adopted two, so that backfired. I went through a year of posts and the old dogs' stories got shared far more than the appeals, so I switched to one of those every Tuesday. Followers doubled by autumn. All my own doing, yes."
- question: Describe a time you uncovered a suspicious claim or transaction.
  competency: Judgement
  criteria: [I verified the evidence., I referred the case for investigation.]
  as_duty:
    topic: assessing insurance claims
    question: Walk me through a recent example of assessing insurance claims.
    criteria: [I assessed insurance claims.]
  strong:
    - S A policyholder wanted 14,000 dollars for a roof he said was damaged in the 9 May hailstorm.
    - A The photo files were dated February, and when I pulled the weather record the hail had missed his town by forty miles.
    - A I paused the payout and sent a one-page timeline to our fraud unit.
    - R He withdrew, and they linked the same roofer to six other files.
  plain:
    - S lady put in for a stolen laptop on her home policy and the receipt font looked off
    - A rang the shop and that order number was a kettle, so i passed it up to the fraud guys with my call notes
    - R it got declined, saved us 1800
  hollow: [One case just did not sit right with me., I followed my gut and did the right thing., I was proved correct., Integrity is everything to me.]
  parrot: [Last quarter I was assessing insurance claims and one claim was suspicious., Through careful assessment I uncovered the suspicious claim., Claims accuracy went up by 10%., It confirmed the importance of assessing claims properly.]
  platitude: Trust but verify, because fraud costs honest customers money.
  boast: I can smell a fake claim a mile off.
  empty:
    - "When assessing insurance claims I always look for red flags. Late reporting and missing receipts are typical. You develop a feel for it."
    - "Suspicious ones were picked up by the system and went to the fraud team. I never really saw what happened. So not me personally, no."
    - "Claims is a world of its own. Whiplash, escape of water, loss adjusters, phones down the toilet, and nobody reads their excess. anyway thats the job"
  brief:
    - "bloke claimed for a crash on the 10th, i rang the tow firm and they'd collected it on the 2nd, before his cover began. sent it to fraud"
    - "I had a file for a lost ring, on a beach, it's always a beach. The valuation looked too new, so I phoned the jeweller and he'd never issued it. I froze the payment and passed it to our investigators, and she dropped it. That's the whole thing."
- question: Tell me about a time you saved a crop or planting that was failing.
  competency: Observation
  criteria: [I diagnosed what was harming the plants., I treated the problem.]
  held_out: true
  as_duty:
    topic: growing and tending plants
    question: This job involves growing and tending plants. Tell me about a time you did that.
    criteria: [I grew and tended plants.]
  strong:
    - S In June the tomatoes in our second tunnel began yellowing between the veins, lowest leaves first.
    - A I sent leaves off for analysis, and they came back short of magnesium because our feed was so heavy in potash.
    - A I sprayed Epsom salts weekly and cut the feed by a third.
    - R The new growth came through green and we picked 3.8 tonnes against a plan of four.
    - L I sample monthly now without waiting for symptoms.
  plain:
    - S new hedge at the hotel going brown, forty meters
    - A i dig one up and roots are sitting in water, smell bad, so i cut a drain along it and turn off the sprinkler
    - R we lose only five, the rest is green by august
  hollow: [One season nearly went very wrong., I drew on all my knowledge., It turned around beautifully., Nature keeps you humble.]
  parrot: [Last season a crop that I was growing and tending started failing., I tended the plants carefully and saved the failing crop., Plant growth improved by 35%., I learned that plants need proper tending.]
  platitude: Look after the soil and the soil will look after you.
  boast: I have the greenest fingers in the county and nothing dies on me.
  empty:
    - "I've been growing and tending plants for twenty years and rescued more than I can remember. Everyone brings me their sick ones. They always come back."
    - "If a crop was failing i would check the soil pH and look for pests. Then feed or spray depending. Thats what id do."
    - "Implemented holistic crop health solutions and maximised growing outcomes. I took a proactive, sustainable approach. Yield potential was unlocked."
  brief:
    - "my cucumbers went all speckled in july, got the lens out and saw spider mite so i put predators in and misted daily. cropped till october"
    - "The strawberries I'd potted up started wilting, right before the open day, and my knee was playing up too. I tipped one out and found vine weevil grubs in the roots, so I drenched all 300 with nematodes. We only lost about twenty. Yeah, that's all."
