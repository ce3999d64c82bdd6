;;; The computer player: POK-9. Powers of 40, 90 and 190 have estimates of 8, 17 and 34.

(case nothing-but-struggle :clause pok-9
  :says "With no move, or no PP in any, the choice is 0."
  (expect (melhor-ataque (pokemon) (pokemon)) 0)
  (expect (melhor-ataque (pokemon :hp 1 :ataques '(("Hit" 0 100 90 0))) (pokemon)) 0))

(case spent-moves-do-not-count :clause pok-9
  :says "A move with no PP is never chosen, and the others keep their ids."
  (expect (melhor-ataque (pokemon :ataques '(("Slam" 0 100 190 0) ("Tap" 0 100 40 1))) (pokemon)) 2))

(case estimate-times-accuracy :clause pok-9
  :says "As a rule, the highest estimate times accuracy wins."
  (setf a (pokemon :ataques '(("Slam" 0 40 190 5) ("Hit" 0 90 90 5) ("Tap" 0 100 40 5))))
  (expect (melhor-ataque a (pokemon)) 2))

(case estimates-see-types :clause pok-9
  :says "An estimate takes in the defender's types."
  (setf a (pokemon :ataques '(("Slam" 0 100 190 5) ("Burn" 9 100 40 5))))
  (expect (melhor-ataque a (pokemon :tipo1 8)) 2))

(case low-hp-is-below-a-fifth :clause pok-9
  :says "Below a fifth of its HP, and not at a fifth, a Pokemon takes the highest estimate."
  (setf moves '(("Hit" 0 100 90 5) ("Slam" 0 40 190 5)))
  (expect (melhor-ataque (pokemon :hp 36 :hp-max 180 :ataques moves) (pokemon)) 1)
  (expect (melhor-ataque (pokemon :hp 35 :hp-max 180 :ataques moves) (pokemon)) 2))

(case low-hp-comes-before-knockouts :clause pok-9
  :says "Low HP decides even when several moves would knock the defender out."
  (setf a (pokemon :hp 19 :ataques '(("Hit" 0 100 90 5) ("Slam" 0 40 190 5))))
  (expect (melhor-ataque a (pokemon :hp 5)) 2))

(case most-accurate-knockout :clause pok-9
  :says "Of the estimates that reach the defender's HP, the most accurate wins."
  (setf a (pokemon :ataques '(("Tap" 0 100 40 5) ("Slam" 0 80 190 9) ("Hit" 0 90 90 5))))
  (expect (melhor-ataque a (pokemon :hp 17)) 3)
  (expect (melhor-ataque a (pokemon :hp 18)) 2))

(case knockout-with-most-pp :clause pok-9
  :says "Between knockouts of the same accuracy, the one with most PP wins."
  (setf a (pokemon :ataques '(("Slam" 0 90 190 5) ("Hit" 0 90 90 6))))
  (expect (melhor-ataque a (pokemon :hp 10)) 2))

(case one-knockout-is-not-enough :clause pok-9
  :says "A single knockout gets no special favour."
  (setf a (pokemon :ataques '(("Slam" 0 40 190 5) ("Hit" 0 100 90 5) ("Ram" 0 100 190 0))))
  (expect (melhor-ataque a (pokemon :hp 30)) 2))

(case ties-go-to-the-lowest-id :clause pok-9
  :says "Under every rule, a tie goes to the lowest id."
  (setf moves '(("Tap" 0 50 40 5) ("Hit" 0 100 90 5) ("Ram" 0 100 90 5)))
  (expect (melhor-ataque (pokemon :ataques moves) (pokemon)) 2)
  (expect (melhor-ataque (pokemon :ataques moves) (pokemon :hp 1)) 2)
  (expect (melhor-ataque (pokemon :hp 1 :ataques moves) (pokemon)) 2))

(case estimates-are-whole :clause pok-9
  :says "Estimates are rounded down before they are compared."
  (expect (melhor-ataque (pokemon :ataques '(("Tap" 0 100 40 5) ("Rap" 0 100 41 9))) (pokemon)) 1))
