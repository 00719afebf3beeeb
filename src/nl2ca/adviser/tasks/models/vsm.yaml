name: vsm
question: Which section should lose 4 seconds?
subjects:
  pre-assembly: [preassembly, preassembly, pre, pre-assy, pre-asm, sub-assembly, PA, section 1, first section, section one]
  assembly: [final assembly, final assembly, main assembly, assy, asm, final, section 2, second section, section two]
inputs:
  oee1: &oee
    of: pre-assembly
    means: OEE
    called: [overall equipment effectiveness, overall equipment effectiveness (OEE), equipment effectiveness, effectiveness,
      effective, efficiency, efficient, utilization]
    unit: "%"
    range: [40, 99.5]
  ct1: &ct
    of: pre-assembly
    means: cycle time
    called: [CT, CT, cycle, cycle, cycles every, takt, time, takes, takes, needs, lasts, duration, time per part, seconds per unit,
      processing time]
    unit: s
    range: [5, 300]
  oee2: {<<: *oee, of: assembly}
  ct2: {<<: *ct, of: assembly}
choices:
  pre-assembly: [lower-oee-pre-assembly, fewer-defects-pre-assembly]
  assembly: [habit-assembly, lower-oee-assembly, fewer-defects-assembly]
personas:
  novice:
    productions: [pick-novice]
    years: 0
    called: [beginner, trainee, apprentice, intern, rookie, newcomer, newbie, new hire, new to, new here, brand new, just started,
      inexperienced, no experience, little experience, first day, first week, untrained, junior, entry level, amateur, learner,
      new on, new at, i'm new, am new, just joined, never done, only the basics, basics only, first time, naive, student,
      green, fresh out of school, still learning, graduate, clueless, zero experience, new]
  intermediate:
    productions: [pick-intermediate]
    years: 1
    called: [mid level, mid career, middling, journeyman, some experience, moderate experience, moderately, somewhat experienced,
      fairly experienced, average experience, medium experience, semi experienced, semi skilled, bit of experience, halfway,
      medium, moderate, mid, few years, couple of years, competent, average, middle of the road, decent experience, reasonably experienced,
      a fair amount of experience, mid-tier]
  expert:
    productions: [pick-expert]
    years: 8
    called: [veteran, seasoned, experienced, senior, specialist, master, pro, old hand, decades, advanced, highly skilled,
      lots of experience, lot of experience, extensive experience, deep experience, many years, highly experienced,
      very experienced, professional, guru, authority, principal, black belt, top, old-timer, decades of experience]
ends: [close-trial]
quantities: [imaginal.oee-lead, imaginal.w1, imaginal.d1, imaginal.d2, imaginal.defect-lead]
effects:
  goal.headcount:
    efficient: headcount cost rises least, since this section has the higher OEE
    inefficient: headcount cost rises more than it needs to, since this section does not have the higher OEE
not_inputs: [scrap, scrap rate, defect rate, defects, yield, first-pass yield, availability, uptime, downtime, quality, performance,
  rework, changeover, changeover time, setup time, lead time, customer takt, throughput, headcount, WIP, buffer, MAE]
