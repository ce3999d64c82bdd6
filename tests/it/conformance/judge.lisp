(case every-position :clause for-3 :says "A letter of the secret gets all its positions."
  (setf secret "arara")
  (expect (tentar-letra secret 3 "a") ((0 2 4) 3)))

(case miss :clause for-3 :says "A miss costs a life."
  (expect (tentar-letra "sol" 3 "a") (nil 2)))

(case no-lives :clause for-3 :says "A guess needs a life."
  (expect-error (tentar-letra "sol" 0 "s")))
