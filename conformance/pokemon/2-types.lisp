;;; Types: POK-2 and POK-3.

(case blank-counts-for-nothing :clause pok-2
  :says "A Blank second type leaves the multiplier of the first."
  (expect (efetividade 10 9 16) 200)
  (expect (efetividade 0 0 16) 100))

(case blank-is-only-second :clause pok-2
  :says "Blank is no type for a move, nor a first type."
  (expect (efetividade 15 15 16) 200)
  (expect-error (efetividade 16 0 16))
  (expect-error (efetividade 0 16 0)))

(case grass-and-poison :clause pok-3
  :says "Each of the defender's two types counts."
  (expect (efetividade 12 11 3) 50)
  (expect (efetividade 13 11 3) 200))

(case immunity :clause pok-3
  :says "A 0 for either type makes the product 0."
  (expect (efetividade 0 8 3) 0)
  (expect (efetividade 4 9 2) 0))

(case row-is-the-move :clause pok-3
  :says "The move's type picks the row, and the defender's the column."
  (expect (efetividade 9 11 16) 200)
  (expect (efetividade 11 9 16) 50))

(case multipliers-compound :clause pok-3
  :says "Two multipliers make anything from 25 to 400, always as an integer."
  (expect (efetividade 10 9 5) 400)
  (expect (efetividade 11 9 2) 25)
  (expect (efetividade 9 11 10) 100))

(case first-generation-quirks :clause pok-3
  :says "Ghost does nothing to Psychic, and Bug and Poison are strong against each other."
  (expect (efetividade 8 13 16) 0)
  (expect (efetividade 7 3 16) 200)
  (expect (efetividade 3 7 16) 200))
