;;; The judge: FOR-3 and FOR-4.

;;; tentar-letra

(case hit :clause for-3 :says "A letter of the secret gets its positions, and costs nothing."
  (expect (tentar-letra "bala" 5 "a") ((1 3) 5)))

(case hit-at-the-start :clause for-3 :says "Positions count from 0, in rising order."
  (expect (tentar-letra "arara" 3 "a") ((0 2 4) 3))
  (expect (tentar-letra "a" 1 "a") ((0) 1)))

(case miss :clause for-3 :says "A letter that is not in the secret costs a life."
  (expect (tentar-letra "bala" 5 "o") (nil 4)))

(case repeated-miss :clause for-3 :says "The same miss costs a life each time."
  (expect (tentar-letra "sol" 3 "a") (nil 2))
  (expect (tentar-letra "sol" 2 "a") (nil 1)))

(case last-life :clause for-3 :says "The miss that takes the last life is answered like any other."
  (expect (tentar-letra "bala" 1 "o") (nil 0)))

(case letter-case :clause for-3 :says "A capital is another letter."
  (expect (tentar-letra "Ana" 5 "a") ((2) 5))
  (expect (tentar-letra "bala" 5 "B") (nil 4)))

(case letter-with-no-lives :clause for-3 :says "Any letter is an error once no life is left."
  (expect-error (tentar-letra "bala" 0 "a"))
  (expect-error (tentar-letra "bala" 0 "o")))

;;; tentar-palavra

(case right-word :clause for-4 :says "The secret wins, even on the last life."
  (expect (tentar-palavra "bala" 5 "bala") t)
  (expect (tentar-palavra "bala" 1 "bala") t))

(case wrong-word :clause for-4 :says "Any other word loses, however many lives are left."
  (expect (tentar-palavra "bala" 5 "bola") nil)
  (expect (tentar-palavra "bala" 5 "bal") nil)
  (expect (tentar-palavra "bala" 5 "balas") nil))

(case word-case :clause for-4 :says "A word in another case is another word."
  (expect (tentar-palavra "rosa" 5 "Rosa") nil))

(case word-with-no-lives :clause for-4 :says "With no life left, even the secret loses."
  (expect (tentar-palavra "bala" 0 "bala") nil))
