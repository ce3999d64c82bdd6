;;; Grupo 0: fixture
;;;
;;; solution.lisp with another TABULEIRO-REMOVE-LINHA!.
;;; Breaks TAB-7: row 17 is copied down, but not emptied.

(defconstant +rows+ 18)
(defconstant +columns+ 10)
(defconstant +top-row+ (1- +rows+))

;;; Actions

(defun cria-accao (column shape)
  (cons column shape))

(defun accao-coluna (action)
  (car action))

(defun accao-peca (action)
  (cdr action))

;;; Boards: arrays of T and NIL, indexed by row and column

(defun copy-cells (cells)
  (let ((copy (make-array (list +rows+ +columns+))))
    (dotimes (index (array-total-size copy) copy)
      (setf (row-major-aref copy index) (row-major-aref cells index)))))

(defun cria-tabuleiro ()
  (make-array (list +rows+ +columns+) :initial-element nil))

(defun copia-tabuleiro (board)
  (copy-cells board))

(defun tabuleiro-preenchido-p (board row column)
  (aref board row column))

(defun tabuleiro-altura-coluna (board column)
  (loop for row from +top-row+ downto 0
        when (aref board row column) return (1+ row)
        finally (return 0)))

(defun tabuleiro-linha-completa-p (board row)
  (loop for column below +columns+ always (aref board row column)))

(defun tabuleiro-preenche! (board row column)
  (when (and (<= 0 row) (< row +rows+) (<= 0 column) (< column +columns+))
    (setf (aref board row column) t)))

(defun tabuleiro-remove-linha! (board row)
  (dotimes (column 10 t)
    (loop for above from (1+ row) to 17
          do (setf (aref board (1- above) column) (aref board above column)))))

(defun tabuleiro-topo-preenchido-p (board)
  (loop for column below +columns+ thereis (aref board +top-row+ column)))

(defun tabuleiros-iguais-p (board other)
  (equalp board other))

(defun tabuleiro->array (board)
  (copy-cells board))

(defun array->tabuleiro (cells)
  (copy-cells cells))

;;; States

(defstruct estado
  (pontos 0)
  pecas-por-colocar
  pecas-colocadas
  tabuleiro)

(defun copia-estado (state)
  (make-estado :pontos (estado-pontos state)
               :pecas-por-colocar (copy-list (estado-pecas-por-colocar state))
               :pecas-colocadas (copy-list (estado-pecas-colocadas state))
               :tabuleiro (copia-tabuleiro (estado-tabuleiro state))))

(defun estados-iguais-p (state other)
  (and (= (estado-pontos state) (estado-pontos other))
       (equal (estado-pecas-por-colocar state) (estado-pecas-por-colocar other))
       (equal (estado-pecas-colocadas state) (estado-pecas-colocadas other))
       (tabuleiros-iguais-p (estado-tabuleiro state) (estado-tabuleiro other))))

(defun estado-final-p (state)
  (or (tabuleiro-topo-preenchido-p (estado-tabuleiro state))
      (null (estado-pecas-por-colocar state))))

;;; Problems

(defstruct problema
  estado-inicial
  solucao
  accoes
  resultado
  custo-caminho)

;;; The game

(defun orientations (piece)
  ;; By name, because the constants exist only once the support file is loaded.
  (mapcar #'symbol-value
          (ecase piece
            ((i) '(peca-i0 peca-i1))
            ((l) '(peca-l0 peca-l1 peca-l2 peca-l3))
            ((j) '(peca-j0 peca-j1 peca-j2 peca-j3))
            ((o) '(peca-o0))
            ((s) '(peca-s0 peca-s1))
            ((z) '(peca-z0 peca-z1))
            ((t) '(peca-t0 peca-t1 peca-t2 peca-t3)))))

(defun most-points (piece)
  (ecase piece
    ((i) 800)
    ((l j) 500)
    ((o s z t) 300)))

(defun points-for-rows (removed)
  (case removed
    (0 0)
    (1 100)
    (2 300)
    (3 500)
    (otherwise 800)))

(defun solucao (state)
  (and (not (tabuleiro-topo-preenchido-p (estado-tabuleiro state)))
       (null (estado-pecas-por-colocar state))))

(defun piece-actions (piece)
  (loop for shape in (orientations piece)
        nconc (loop for column from 0 to (- +columns+ (array-dimension shape 1))
                    collect (cria-accao column shape))))

(defun accoes (state)
  (unless (estado-final-p state)
    (piece-actions (first (estado-pecas-por-colocar state)))))

(defun underside (shape x)
  "The lowest filled row in column X of SHAPE."
  (loop for y from 0 when (aref shape y x) return y))

(defun landing-row (board shape column)
  "The row where the bottom of SHAPE stops when it falls in COLUMN."
  (loop for x below (array-dimension shape 1)
        maximize (- (tabuleiro-altura-coluna board (+ column x)) (underside shape x))))

(defun drop-shape! (board shape column)
  (let ((row (landing-row board shape column)))
    (dotimes (y (array-dimension shape 0))
      (dotimes (x (array-dimension shape 1))
        (when (aref shape y x)
          (tabuleiro-preenche! board (+ row y) (+ column x)))))))

(defun remove-full-rows! (board)
  "Remove the full rows of BOARD, and return how many there were."
  (loop for row from +top-row+ downto 0
        when (tabuleiro-linha-completa-p board row)
          do (tabuleiro-remove-linha! board row)
          and count t))

(defun resultado (state action)
  (let* ((next (copia-estado state))
         (board (estado-tabuleiro next)))
    (push (pop (estado-pecas-por-colocar next)) (estado-pecas-colocadas next))
    (drop-shape! board (accao-peca action) (accao-coluna action))
    (unless (tabuleiro-topo-preenchido-p board)
      (incf (estado-pontos next) (points-for-rows (remove-full-rows! board))))
    next))

(defun qualidade (state)
  (- (estado-pontos state)))

(defun custo-oportunidade (state)
  (- (reduce #'+ (estado-pecas-colocadas state) :key #'most-points)
     (estado-pontos state)))

;;; Searches

(defstruct node
  state
  path                                  ; the actions that lead here, last first
  estimate                              ; for A*: path cost plus heuristic
  serial)                               ; for A*: how many nodes came before

(defun tree-search (problem add take)
  "Search PROBLEM. ADD puts a node in the frontier; TAKE removes the next, if any."
  (funcall add (make-node :state (problema-estado-inicial problem)))
  (loop for node = (funcall take)
        while node
        do (let ((state (node-state node)))
             (when (funcall (problema-solucao problem) state)
               (return (reverse (node-path node))))
             (dolist (action (funcall (problema-accoes problem) state))
               (funcall add (make-node :state (funcall (problema-resultado problem) state action)
                                       :path (cons action (node-path node))))))))

(defun procura-pp (problem)
  (let ((stack '()))
    (tree-search problem
                 (lambda (node) (push node stack))
                 (lambda () (pop stack)))))

(defun node-before-p (node other)
  (if (= (node-estimate node) (node-estimate other))
      (> (node-serial node) (node-serial other))
      (< (node-estimate node) (node-estimate other))))

;; A pairing heap is NIL, or a list of its first node and the heaps of the others.
(defun merge-heaps (heap other)
  (cond ((null heap) other)
        ((null other) heap)
        ((node-before-p (first heap) (first other)) (list* (first heap) other (rest heap)))
        (t (list* (first other) heap (rest other)))))

(defun heap-rest (heap)
  "HEAP without its first node."
  (reduce #'merge-heaps
          (loop for (one two) on (rest heap) by #'cddr collect (merge-heaps one two))
          :from-end t :initial-value nil))

(defun procura-A* (problem heuristic)
  (let ((heap '())
        (added 0))
    (flet ((add (node)
             (setf (node-estimate node)
                   (+ (funcall (problema-custo-caminho problem) (node-state node))
                      (funcall heuristic (node-state node))))
             (setf (node-serial node) (incf added))
             (setf heap (merge-heaps (list node) heap)))
           (take ()
             (prog1 (first heap)
               (setf heap (heap-rest heap)))))
      (tree-search problem #'add #'take))))

;;; The best search: a beam over a faster board, the stack. A stack is a list of
;;; ten integers, one for each column, in which bit Y is set when row Y is filled.

(defconstant +beam-width+ 400)

(defstruct game
  stack
  (points 0)
  path                                  ; the actions played, last first
  promise)                              ; the points, plus a guess at those to come

(defun column-bits (cells)
  "The columns of CELLS, a board's array or a shape, as integers."
  (loop for x below (array-dimension cells 1)
        collect (loop for y below (array-dimension cells 0)
                      when (aref cells y x) sum (ash 1 y))))

(defun stack-drop (stack shape column)
  "STACK after SHAPE falls in COLUMN, or NIL when that loses the game."
  (let* ((next (copy-list stack))
         (under (nthcdr column next))
         (row (loop for x below (array-dimension shape 1)
                    for bits in under
                    maximize (- (integer-length bits) (underside shape x)))))
    (when (<= (+ row (array-dimension shape 0)) +top-row+)
      (replace under (mapcar (lambda (bits added) (logior bits (ash added row)))
                             under (column-bits shape)))
      next)))

(defun stack-remove (stack full)
  "STACK without the rows whose bits are set in FULL."
  (if (zerop full)
      stack
      (let ((row (1- (integer-length full))))
        (stack-remove (mapcar (lambda (bits) (dpb bits (byte row 0) (ash bits -1))) stack)
                      (ldb (byte row 0) full)))))

(defun stack-promise (stack)
  "Filled cells are points to come. Covered holes and steps put them off."
  (loop for bits in stack
        for previous = (integer-length (first stack)) then height
        for height = (integer-length bits)
        sum (- (* 15 (logcount bits))
               (* 60 (- height (logcount bits)))
               (* 5 (abs (- height previous))))))

(defun play (game action)
  "GAME after ACTION, or NIL when that loses it."
  (let ((dropped (stack-drop (game-stack game) (accao-peca action) (accao-coluna action))))
    (when dropped
      (let* ((full (apply #'logand dropped))
             (stack (stack-remove dropped full))
             (points (+ (game-points game) (points-for-rows (logcount full)))))
        (make-game :stack stack
                   :points points
                   :path (cons action (game-path game))
                   :promise (+ points (stack-promise stack)))))))

(defun next-games (games piece)
  (loop with actions = (piece-actions piece)
        for game in games
        nconc (loop for action in actions when (play game action) collect it)))

(defun most-promising (games)
  "The best of GAMES that fit in the beam, with no stack twice."
  (loop with seen = (make-hash-table :test #'equalp)
        for game in (stable-sort games #'> :key #'game-promise)
        for key = (coerce (game-stack game) 'vector)
        while (< (hash-table-count seen) +beam-width+)
        unless (gethash key seen)
          collect (setf (gethash key seen) game)))

(defun procura-best (cells pieces)
  (let ((games (list (make-game :stack (column-bits cells) :promise 0))))
    (dolist (piece pieces)
      (setf games (next-games (most-promising games) piece)))
    (when games
      (reverse (game-path (first (stable-sort games #'> :key #'game-points)))))))

(load "utils.fas")
