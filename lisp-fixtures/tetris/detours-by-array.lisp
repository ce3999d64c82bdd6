;;; The other way to build and read a board: through a submission's two conversions.
;;; BECOME is in detours-by-cell.lisp.

(declaim (ftype function become))

(defun cria-tabuleiro ()
  (array->tabuleiro (make-array '(18 10) :initial-element nil)))

(defun tabuleiro-preenche! (b y x)
  (when (and (< -1 y 18) (< -1 x 10))
    (let ((a (tabuleiro->array b)))
      (setf (aref a y x) t)
      (become b (array->tabuleiro a)))))

(defun tabuleiro-preenchido-p (b y x)
  (and (< -1 y 18) (< -1 x 10) (aref (tabuleiro->array b) y x)))

(defun copia-tabuleiro (b)
  (array->tabuleiro (tabuleiro->array b)))

(defun tabuleiro-remove-linha! (b row)
  (let ((a (tabuleiro->array b)))
    (loop for y from row below 18
          do (dotimes (x 10)
               (setf (aref a y x) (and (< y 17) (aref a (1+ y) x)))))
    (become b (array->tabuleiro a))))
