;;; Grupo 0: fixture
;;;
;;; A correct solution in which a board is a vector of 18 bit masks, one for each row.
;;; It leans on macros, tables and sequence functions, and on a binary heap for A*.

(defconstant +full+ #b1111111111)

(declaim (inline cria-accao accao-coluna accao-peca))
(defun cria-accao (x shape) `(,x . ,shape))
(defun accao-coluna (move) (first move))
(defun accao-peca (move) (rest move))

(defmacro do-cells ((y x array &optional result) &body body)
  `(dotimes (,y (array-dimension ,array 0) ,result)
     (dotimes (,x (array-dimension ,array 1))
       ,@body)))

(defun cria-tabuleiro () (make-array 18 :element-type '(unsigned-byte 16) :initial-element 0))
(defun copia-tabuleiro (masks) (copy-seq masks))
(defun tabuleiro-preenchido-p (masks y x) (logbitp x (aref masks y)))
(defun tabuleiro-linha-completa-p (masks y) (= (aref masks y) +full+))
(defun tabuleiro-topo-preenchido-p (masks) (plusp (aref masks 17)))
(defun tabuleiros-iguais-p (masks others) (not (mismatch masks others)))

(defun tabuleiro-altura-coluna (masks x)
  (1+ (or (position x masks :test #'logbitp :from-end t) -1)))

(defun tabuleiro-preenche! (masks y x)
  (when (and (typep y '(mod 18)) (typep x '(mod 10)))
    (setf (ldb (byte 1 x) (aref masks y)) 1)))

(defun tabuleiro-remove-linha! (masks y)
  (fill (replace masks masks :start1 y :start2 (1+ y)) 0 :start 17))

(defun tabuleiro->array (masks)
  (let ((grid (make-array '(18 10))))
    (do-cells (y x grid grid)
      (setf (aref grid y x) (logbitp x (aref masks y))))))

(defun array->tabuleiro (grid)
  (let ((masks (cria-tabuleiro)))
    (do-cells (y x grid masks)
      (when (aref grid y x)
        (incf (aref masks y) (ash 1 x))))))

(defstruct estado (pontos 0) (pecas-por-colocar '()) (pecas-colocadas '()) tabuleiro)

(defun copia-estado (state)
  (let ((copy (copy-estado state)))
    (macrolet ((renew (slot copier) `(setf (,slot copy) (,copier (,slot copy)))))
      (renew estado-pecas-por-colocar copy-seq)
      (renew estado-pecas-colocadas copy-seq)
      (renew estado-tabuleiro copia-tabuleiro))
    copy))

(defun estados-iguais-p (one two)
  (flet ((plain (state)
           (list (estado-pontos state)
                 (estado-pecas-por-colocar state)
                 (estado-pecas-colocadas state))))
    (and (equal (plain one) (plain two))
         (tabuleiros-iguais-p (estado-tabuleiro one) (estado-tabuleiro two)))))

(defun lost-p (state) (tabuleiro-topo-preenchido-p (estado-tabuleiro state)))
(defun estado-final-p (state) (or (endp (estado-pecas-por-colocar state)) (lost-p state)))

(defstruct problema estado-inicial solucao accoes resultado custo-caminho)

(defparameter *pieces*
  '((i 800 peca-i0 peca-i1)
    (l 500 peca-l0 peca-l1 peca-l2 peca-l3)
    (j 500 peca-j0 peca-j1 peca-j2 peca-j3)
    (o 300 peca-o0)
    (s 300 peca-s0 peca-s1)
    (z 300 peca-z0 peca-z1)
    (t 300 peca-t0 peca-t1 peca-t2 peca-t3)))

(defun solucao (state) (and (estado-final-p state) (not (lost-p state))))

(defun accoes (state)
  (let ((moves '()))
    (unless (estado-final-p state)
      (dolist (name (cddr (assoc (car (estado-pecas-por-colocar state)) *pieces*)))
        (dotimes (x (- 11 (array-dimension (symbol-value name) 1)))
          (push (cria-accao x (symbol-value name)) moves))))
    (nreverse moves)))

(defun stamp (board left shape)
  (let ((base 0))
    (do-cells (y x shape)
      (when (aref shape y x)
        (setf base (max base (- (tabuleiro-altura-coluna board (+ left x)) y)))))
    (do-cells (y x shape)
      (when (aref shape y x)
        (tabuleiro-preenche! board (+ base y) (+ left x))))))

(defun sweep (board)
  (do ((y 0) (swept 0))
      ((= y 17) (svref #(0 100 300 500 800) (min swept 4)))
    (cond ((tabuleiro-linha-completa-p board y) (tabuleiro-remove-linha! board y) (incf swept))
          (t (incf y)))))

(defun resultado (state move)
  (destructuring-bind (piece &rest others) (estado-pecas-por-colocar state)
    (let ((board (copia-tabuleiro (estado-tabuleiro state))))
      (stamp board (accao-coluna move) (accao-peca move))
      (make-estado :pontos (+ (estado-pontos state)
                              (if (tabuleiro-topo-preenchido-p board) 0 (sweep board)))
                   :pecas-por-colocar others
                   :pecas-colocadas (cons piece (estado-pecas-colocadas state))
                   :tabuleiro board))))

(defun qualidade (state) (* -1 (estado-pontos state)))

(defun custo-oportunidade (state)
  (apply #'+ (qualidade state)
         (mapcar (lambda (piece) (second (assoc piece *pieces*)))
                 (estado-pecas-colocadas state))))

(defun procura-pp (problem)
  (labels ((visit (state path)
             (when (funcall (problema-solucao problem) state)
               (return-from procura-pp (reverse path)))
             (dolist (move (reverse (funcall (problema-accoes problem) state)))
               (visit (funcall (problema-resultado problem) state move) (cons move path)))))
    (visit (problema-estado-inicial problem) '())))

;; An entry of the heap is (f age state . path), and a newer one has a lower age.
(defun sooner-p (heap i j)
  (let ((one (aref heap i)) (two (aref heap j)))
    (minusp (if (= (car one) (car two)) (- (cadr one) (cadr two)) (- (car one) (car two))))))

(defun heap-push (entry heap)
  (loop for child = (vector-push-extend entry heap) then parent
        for parent = (ash (1- child) -1)
        while (and (plusp child) (sooner-p heap child parent))
        do (rotatef (aref heap child) (aref heap parent))))

(defun heap-pop (heap)
  (rotatef (aref heap 0) (aref heap (1- (length heap))))
  (prog1 (vector-pop heap)
    (do ((parent 0 child) (child 0)) (nil)
      (dolist (other (list (+ parent parent 1) (+ parent parent 2)))
        (when (and (< other (length heap)) (sooner-p heap other child))
          (setf child other)))
      (when (= child parent) (return))
      (rotatef (aref heap child) (aref heap parent)))))

(defun procura-A* (problem h)
  (let ((heap (make-array 64 :adjustable t :fill-pointer 0)) (age 0))
    (flet ((offer (state path)
             (let ((f (+ (funcall h state) (funcall (problema-custo-caminho problem) state))))
               (heap-push (list* f (decf age) state path) heap))))
      (offer (problema-estado-inicial problem) '())
      (loop while (plusp (length heap))
            do (destructuring-bind (state . path) (cddr (heap-pop heap))
                 (when (funcall (problema-solucao problem) state)
                   (return (reverse path)))
                 (dolist (move (funcall (problema-accoes problem) state))
                   (offer (funcall (problema-resultado problem) state move) (cons move path))))))))

;; Only PROCURA-BEST reaches this, so it may look inside the board.
(defun merit (state)
  (- (estado-pontos state) (count-if #'plusp (estado-tabuleiro state))))

(defun procura-best (grid pieces)
  (flet ((best-last (state)
           (let ((rated (mapcar (lambda (move) (cons (merit (resultado state move)) move))
                                (accoes state))))
             (mapcar #'cdr (stable-sort rated #'< :key #'car)))))
    (procura-pp (make-problema :estado-inicial (make-estado :tabuleiro (array->tabuleiro grid)
                                                            :pecas-por-colocar pieces)
                               :solucao #'solucao
                               :accoes #'best-last
                               :resultado #'resultado))))
