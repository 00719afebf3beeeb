;; Chooses again and again between two keys, and learns which pays more.
(clear-all)
(define-model choice
(sgp :esc t :ul t :egs 0.5)

(chunk-type job step)
(define-chunks choose (job isa job step choose))
(goal-focus job)

(p left =goal> step choose ==>)
(p right =goal> step choose ==>)
(spp (left :reward 1) (right :reward 2))
)
