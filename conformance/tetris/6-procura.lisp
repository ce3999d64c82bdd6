;;; procura-pp: PRO-1 to PRO-3.
;;;
;;; A tree is (name cost h goal-p child ...), as tree-problem in the helpers says.
;;; No answer depends on when the search tests for the goal (OPEN-10).

;;; What both searches do

(case pp-on-numbers :clause pro-1 :of procura-pp
  :says "States and actions can be numbers, and a plan can be 150 actions long."
  (setf p (make-problema :estado-inicial 0
                         :solucao (lambda (n) (= n 300))
                         :accoes (lambda (n) (if (< n 300) (list 2) nil))
                         :resultado (lambda (n amount) (+ n amount))
                         :custo-caminho (lambda (n) n)))
  (setf plan (procura-pp p))
  (expect (length plan) 150)
  (expect (remove 2 plan) nil))

(case pp-on-strings-and-lists :clause pro-1 :of procura-pp
  :says "States can be strings, and actions can be lists."
  (setf p (make-problema :estado-inicial ""
                         :solucao (lambda (word) (string= word "ab"))
                         :accoes (lambda (word)
                                   (when (< (length word) 2)
                                     (list (list 'add "a") (list 'add "b"))))
                         :resultado (lambda (word action) (concatenate 'string word (nth 1 action)))
                         :custo-caminho (lambda (word) (length word))))
  (expect (procura-pp p) ((add "a") (add "b"))))

(case pp-plan-runs-first-to-last :clause pro-2 :of procura-pp
  :says "The plan lists the actions from the first to the last."
  (setf tree '(root 0 0 nil
                (one 1 0 nil
                  (two 2 0 nil
                    (three 3 0 t)))))
  (expect (procura-pp (tree-problem tree)) (one two three)))

(case pp-starts-at-a-solution :clause pro-2 :of procura-pp
  :says "The plan is NIL when the initial state is a solution."
  (setf tree '(root 0 0 t
                (beyond 1 0 nil)))
  (expect (procura-pp (tree-problem tree)) nil))

(case pp-finds-no-solution :clause pro-2 :of procura-pp
  :says "The plan is NIL when no state is a solution."
  (setf tree '(root 0 0 nil
                (left 1 0 nil
                  (deep 2 0 nil))
                (right 1 0 nil)))
  (expect (procura-pp (tree-problem tree)) nil))

(case pp-keeps-repeated-states :clause pro-2 :of procura-pp
  :says "A state that is reached twice enters the frontier twice."
  (setf p (make-problema :estado-inicial 0
                         :solucao (lambda (n) (= n 2))
                         :accoes (lambda (n) (case n (0 (list 'early 'late)) (1 (list 'finish))))
                         :resultado (lambda (n action) (declare (ignore action)) (1+ n))
                         :custo-caminho (lambda (n) (declare (ignore n)) 0)))
  (expect (procura-pp p) (late finish)))

(case pp-searches-a-dead-end-again :clause pro-2 :of procura-pp
  :says "A state that was searched before is searched again when an action leads back to it."
  (setf visits 0)
  (setf p (make-problema :estado-inicial 'start
                         :solucao (lambda (place) (eq place 'goal))
                         :accoes (lambda (place)
                                   (case place
                                     (start (list 'way 'left 'right))
                                     ((left right) (list 'pit))
                                     (pit (incf visits) (list 'bottom))
                                     (way (list 'goal))))
                         :resultado (lambda (place next) (and place next))
                         :custo-caminho (constantly 0)))
  (setf plan (procura-pp p))
  (expect plan (way goal))
  (expect (> visits 1) t))

(case pp-starts-afresh :clause pro-2 :of procura-pp
  :says "A search keeps nothing from the one before it."
  (setf tree '(root 0 0 nil
                (spare 2 0 nil
                  (stale 2 0 t))
                (found 1 0 t)))
  (procura-pp (tree-problem tree))
  (setf tree '(root 0 0 nil
                (dead-end 3 0 nil)))
  (expect (procura-pp (tree-problem tree)) nil))

(case pp-with-no-pieces :clause pro-2 :of procura-pp
  :says "A game with no piece to place needs no action."
  (setf e (make-estado :pontos 0 :pecas-por-colocar nil :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (setf p (make-problema :estado-inicial e :solucao #'solucao :accoes #'accoes
                         :resultado #'resultado :custo-caminho #'qualidade))
  (expect (moves (procura-pp p)) nil))

(case pp-when-every-move-loses :clause pro-2 :of procura-pp
  :says "The plan is NIL when every move loses the game."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas nil
                       :tabuleiro (board 16 "#########.")))
  (setf p (make-problema :estado-inicial e :solucao #'solucao :accoes #'accoes
                         :resultado #'resultado :custo-caminho #'qualidade))
  (expect (moves (procura-pp p)) nil))

;;; Depth first

(case pp-tries-last-action-first :clause pro-3
  :says "The last action is tried first."
  (setf tree '(root 0 0 nil
                (left 1 0 nil
                  (left-goal 2 0 t))
                (right 1 0 nil
                  (right-goal 2 0 t))))
  (expect (procura-pp (tree-problem tree)) (right right-goal)))

(case pp-goes-deep :clause pro-3
  :says "A branch is followed to its end, even when another has a nearer and cheaper solution."
  (setf tree '(root 0 0 nil
                (near 1 0 nil
                  (near-goal 2 0 t))
                (far 50 0 nil
                  (farther 60 0 nil
                    (farthest 70 0 nil
                      (far-goal 80 0 t))))))
  (expect (procura-pp (tree-problem tree)) (far farther farthest far-goal)))

(case pp-backs-out-of-dead-ends :clause pro-3
  :says "After a dead end the search goes on from the newest node, and the plan forgets the detour."
  (setf tree '(root 0 0 nil
                (left 1 0 nil
                  (left-goal 2 0 t))
                (middle 1 0 nil
                  (way 2 0 nil
                    (goal 3 0 t))
                  (wall 2 0 nil))
                (right 1 0 nil
                  (pit 2 0 nil))))
  (expect (procura-pp (tree-problem tree)) (middle way goal)))
