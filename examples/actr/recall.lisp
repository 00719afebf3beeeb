;; Tries once to recall the item that the goal's cue names.
(clear-all)
(define-model recall
(sgp :esc t :ans 0.4 :rt 0.2 :lf 0.5)

(chunk-type job step cue)
(chunk-type item name)
(define-chunks ask wait done often seldom (job isa job step ask cue often))
(add-dm (common isa item name often) (rare isa item name seldom))
(set-base-levels (common 0.9) (rare 0))
(goal-focus job)

(p request =goal> step ask cue =cue ==> =goal> step wait +retrieval> name =cue)
(p recalled =goal> step wait =retrieval> name =name ==> =goal> step done)
(p forgot =goal> step wait ?retrieval> buffer failure ==> =goal> step done)
)
