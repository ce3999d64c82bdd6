;;; Actions: ACC-1 and ACC-2.

(case action-is-a-pair :clause acc-1
  :says "An action is a pair of the column and the shape."
  (setf a (cria-accao 3 peca-s0))
  (expect (consp a) t)
  (expect (moves (list a)) ((3 "##./.##"))))

(case action-at-the-walls :clause acc-1
  :says "An action keeps its column, from 0 to 9."
  (expect (moves (list (cria-accao 0 peca-i1) (cria-accao 9 peca-i0))) ((0 "####") (9 "#/#/#/#"))))

(case action-of-a-new-array :clause acc-1
  :says "The shape can be any array that draws it, not only a constant."
  (expect (moves (list (cria-accao 5 (shape "#../###")))) ((5 "#../###"))))

(case action-column :clause acc-2 :of accao-coluna
  :says "The column of an action is its first half."
  (expect (accao-coluna (cons 4 peca-t0)) 4))

(case action-column-at-the-walls :clause acc-2 :of accao-coluna
  :says "The column of an action can be 0 or 9."
  (expect (accao-coluna (cons 0 peca-i0)) 0)
  (expect (accao-coluna (cons 9 peca-i0)) 9))

(case action-shape :clause acc-2 :of accao-peca
  :says "The shape of an action is its second half."
  (expect (accao-peca (cons 4 peca-t0)) #2A((t t t) (nil t nil))))

(case action-shape-of-a-new-array :clause acc-2 :of accao-peca
  :says "The shape comes back as it went in, also when it is not a constant."
  (expect (accao-peca (cons 0 (shape "#./#./##"))) #2A((t nil) (t nil) (t t))))
