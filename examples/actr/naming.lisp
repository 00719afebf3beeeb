;;; Reads a word on the screen, recalls whether it names an animal, and presses y or n. If it cannot recall, it guesses.
(clear-all)

(define-model naming
  (sgp :esc t :er t :v nil :ans 0.4 :lf 0.3 :rt -0.5)

  (chunk-type meaning word key)

  (add-dm
   (dog isa meaning word "dog" key "y")
   (cup isa meaning word "cup" key "n")
   (newt isa meaning word "newt" key "y")
   (awl isa meaning word "awl" key "n"))
  (set-base-levels (dog 1) (cup 1) (newt 0) (awl 0))

  (p look
     =visual-location>
   ==>
     +visual> cmd move-attention screen-pos =visual-location)

  (p read
     =visual> value =word
   ==>
     +retrieval> word =word
     +visual> cmd clear)

  (p answer
     =retrieval> key =key
   ==>
     +manual> cmd press-key key =key)

  (p guess-yes
     ?retrieval> buffer failure
   ==>
     +manual> cmd press-key key "y")

  (p guess-no
     ?retrieval> buffer failure
   ==>
     +manual> cmd press-key key "n"))
