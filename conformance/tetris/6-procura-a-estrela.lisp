;;; procura-A*: PRO-1, PRO-2 and PRO-4.
;;;
;;; A tree is (name cost h goal-p child ...), as tree-problem in the helpers says.

;;; What both searches do

(case a-star-on-numbers :clause pro-1 :of procura-A*
  :says "States and actions can be numbers, and a plan can be 150 actions long."
  (setf p (make-problema :estado-inicial 0
                         :solucao (lambda (n) (= n 300))
                         :accoes (lambda (n) (if (< n 300) (list 2) nil))
                         :resultado (lambda (n amount) (+ n amount))
                         :custo-caminho (lambda (n) n)))
  (setf plan (procura-A* p (lambda (state) (declare (ignore state)) 0)))
  (expect (length plan) 150)
  (expect (remove 2 plan) nil))

(case a-star-on-strings-and-lists :clause pro-1 :of procura-A*
  :says "States can be strings, and actions can be lists."
  (setf p (make-problema :estado-inicial ""
                         :solucao (lambda (word) (string= word "ab"))
                         :accoes (lambda (word)
                                   (when (< (length word) 2)
                                     (list (list 'add "a") (list 'add "b"))))
                         :resultado (lambda (word action) (concatenate 'string word (nth 1 action)))
                         :custo-caminho (lambda (word) (length word))))
  (expect (procura-A* p (lambda (state) (declare (ignore state)) 0)) ((add "a") (add "b"))))

(case a-star-plan-runs-first-to-last :clause pro-2 :of procura-A*
  :says "The plan lists the actions from the first to the last."
  (setf tree '(root 0 0 nil
                (one 1 0 nil
                  (two 2 0 nil
                    (three 3 0 t)))))
  (expect (procura-A* (tree-problem tree) #'tree-h) (one two three)))

(case a-star-starts-at-a-solution :clause pro-2 :of procura-A*
  :says "The plan is NIL when the initial state is a solution."
  (setf tree '(root 0 0 t
                (beyond 1 0 t)))
  (expect (procura-A* (tree-problem tree) #'tree-h) nil))

(case a-star-finds-no-solution :clause pro-2 :of procura-A*
  :says "The plan is NIL when no state is a solution."
  (setf tree '(root 0 0 nil
                (left 1 0 nil
                  (deep 2 0 nil))
                (right 1 0 nil)))
  (expect (procura-A* (tree-problem tree) #'tree-h) nil))

(case a-star-keeps-repeated-states :clause pro-2 :of procura-A*
  :says "A state that is reached twice enters the frontier twice."
  (setf p (make-problema :estado-inicial 0
                         :solucao (lambda (n) (= n 2))
                         :accoes (lambda (n) (case n (0 (list 'early 'late)) (1 (list 'finish))))
                         :resultado (lambda (n action) (declare (ignore action)) (1+ n))
                         :custo-caminho (lambda (n) (declare (ignore n)) 0)))
  (expect (procura-A* p (lambda (state) (declare (ignore state)) 0)) (late finish)))

(case a-star-searches-a-dead-end-again :clause pro-2 :of procura-a*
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
  (expect (procura-A* p (constantly 0)) (way goal))
  (expect (> visits 1) t))

(case a-star-starts-afresh :clause pro-2 :of procura-A*
  :says "A search keeps nothing from the one before it."
  (setf tree '(root 0 0 nil
                (spare 2 0 nil
                  (stale 2 0 t))
                (found 1 0 t)))
  (procura-A* (tree-problem tree) #'tree-h)
  (setf tree '(root 0 0 nil
                (dead-end 3 0 nil)))
  (expect (procura-A* (tree-problem tree) #'tree-h) nil))

(case a-star-with-no-pieces :clause pro-2 :of procura-A*
  :says "A game with no piece to place needs no action."
  (setf e (make-estado :pontos 0 :pecas-por-colocar nil :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (setf p (make-problema :estado-inicial e :solucao #'solucao :accoes #'accoes
                         :resultado #'resultado :custo-caminho #'qualidade))
  (expect (moves (procura-A* p (lambda (state) (declare (ignore state)) 0))) nil))

(case a-star-when-every-move-loses :clause pro-2 :of procura-A*
  :says "The plan is NIL when every move loses the game."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas nil
                       :tabuleiro (board 16 "#########.")))
  (setf p (make-problema :estado-inicial e :solucao #'solucao :accoes #'accoes
                         :resultado #'resultado :custo-caminho #'qualidade))
  (expect (moves (procura-A* p (lambda (state) (declare (ignore state)) 0))) nil))

(case a-star-tests-goal-on-leaving :clause pro-2 :of procura-A*
  :says "A solution counts when it leaves the frontier, so a cheaper one found later wins."
  (setf tree '(root 0 0 nil
                (detour 1 0 nil
                  (cheap 2 0 t))
                (dear 9 0 t)))
  (expect (procura-A* (tree-problem tree) #'tree-h) (detour cheap)))

(case a-star-expands-repeated-states :clause pro-2 :of procura-A*
  :says "A state that is reached twice is expanded twice, and the later plan wins the tie."
  (setf p (make-problema :estado-inicial 0
                         :solucao (lambda (n) (= n 2))
                         :accoes (lambda (n) (case n (0 (list 'early 'late)) (1 (list 'finish))))
                         :resultado (lambda (n action) (declare (ignore action)) (1+ n))
                         :custo-caminho (lambda (n) n)))
  (expect (procura-A* p (lambda (state) (declare (ignore state)) 0)) (early finish)))

;;; Lowest cost plus heuristic first

(case a-star-adds-cost-and-heuristic :clause pro-4
  :says "The node taken has the lowest sum, not the lowest cost or the lowest heuristic."
  (setf tree '(root 0 0 nil
                (low-cost 1 8 t)
                (low-sum 4 3 t)
                (low-h 8 0 t)))
  (expect (procura-A* (tree-problem tree) #'tree-h) (low-sum)))

(case a-star-cost-is-of-whole-path :clause pro-4
  :says "custo-caminho is the cost of the whole path, so costs are not added up along it."
  (setf tree '(root 0 0 nil
                (one 4 0 nil
                  (two 5 0 nil
                    (three 6 0 t)))
                (direct 7 0 t)))
  (expect (procura-A* (tree-problem tree) #'tree-h) (one two three)))

(case a-star-returns-to-older-node :clause pro-4
  :says "The search leaves a branch when an older node has become the best."
  (setf tree '(root 0 0 nil
                (older 3 0 nil
                  (cheap 4 0 t))
                (tempting 1 0 nil
                  (dear 5 0 t))))
  (expect (procura-A* (tree-problem tree) #'tree-h) (older cheap)))

(case a-star-tie-goes-to-last-sibling :clause pro-4
  :says "Among equal sums the node added last is taken, whatever its cost and heuristic."
  (setf tree '(root 0 0 nil
                (one 5 0 t)
                (two 0 5 t)
                (three 2 3 t)
                (worse 6 0 t)))
  (expect (procura-A* (tree-problem tree) #'tree-h) (three)))

(case a-star-tie-goes-to-newer-node :clause pro-4
  :says "A new node goes before an older one with the same sum."
  (setf tree '(root 0 0 nil
                (branch 1 0 nil
                  (newer 5 0 t))
                (older 5 0 t)))
  (expect (procura-A* (tree-problem tree) #'tree-h) (branch newer)))

(case a-star-ties-keep-their-order :clause pro-4
  :says "Equal nodes keep their order while others come and go."
  (setf tree '(root 0 0 nil
                (one 5 0 t)
                (two 5 0 t)
                (three 5 0 nil)
                (decoy 1 0 nil
                  (lower 2 0 nil)
                  (higher 9 0 t))))
  (expect (procura-A* (tree-problem tree) #'tree-h) (two)))

(case a-star-negative-costs :clause pro-4
  :says "Costs can be negative, and can fall along a path."
  (setf tree '(root 0 0 nil
                (gain -100 0 nil
                  (more -800 0 t))
                (level 0 0 t)
                (little -50 0 t)))
  (expect (procura-A* (tree-problem tree) #'tree-h) (gain more)))

(case a-star-fractional-costs :clause pro-4
  :says "Costs and heuristics can be fractions."
  (setf tree '(root 0 0 nil
                (half 1/2 0 t)
                (least 1/6 1/6 t)
                (more 1/5 1/5 t)))
  (expect (procura-A* (tree-problem tree) #'tree-h) (least)))

(case a-star-large-costs :clause pro-4
  :says "A node is kept however much it costs."
  (setf tree '(root 0 0 nil
                (dear 900000 0 t)
                (dearer 900001 0 t)
                (dead-end 1 0 nil)))
  (expect (procura-A* (tree-problem tree) #'tree-h) (dear)))

(case a-star-on-endless-grid :clause pro-4
  :says "The heuristic leads the search across a grid that has no end."
  ;; A state is (x y steps).
  (setf p (make-problema :estado-inicial (list 0 0 0)
                         :solucao (lambda (at) (and (= (nth 0 at) 3) (= (nth 1 at) -2)))
                         :accoes (lambda (at)
                                   (declare (ignore at))
                                   (list 'east 'north 'south 'west))
                         :resultado (lambda (at way)
                                      (mapcar #'+ at (case way
                                                       (east '(1 0 1)) (north '(0 1 1))
                                                       (south '(0 -1 1)) (west '(-1 0 1)))))
                         :custo-caminho (lambda (at) (nth 2 at))))
  (expect (procura-A* p (lambda (at) (+ (abs (- (nth 0 at) 3)) (abs (+ (nth 1 at) 2)))))
          (south south east east east)))
