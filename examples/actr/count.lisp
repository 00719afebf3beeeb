;; Counts from two to four, by recalling the number that follows each.
(clear-all)
(define-model count
(sgp :esc t :lf 0.05)

(chunk-type number value next)
(chunk-type job now end step)
(define-chunks two three four five begin counting)
(add-dm (after-two isa number value two next three)
        (after-three isa number value three next four)
        (after-four isa number value four next five))
(define-chunks (job isa job now two end four step begin))
(goal-focus job)

(p start
  =goal> step begin now =now
==>
  =goal> step counting
  +retrieval> value =now)

(p increment
  =goal> step counting now =now - end =now
  =retrieval> value =now next =next
==>
  =goal> now =next
  +retrieval> value =next
  !output! (=now))

(p stop
  =goal> step counting now =now end =now
  =retrieval> value =now
==>
  -goal>
  !output! (=now))
)
