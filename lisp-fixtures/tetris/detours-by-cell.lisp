;;; Correct board functions, written through a submission's own, one cell at a time.
;;; Any one of them can stand in for a faulty function without changing the representation.
;;; A cell off the board reads as empty, since the submission's own may have allowed that.

(defun filled-p (b y x)
  (and (< -1 y 18) (< -1 x 10) (tabuleiro-preenchido-p b y x) t))

(defun board-where (cell-p)
  (let ((b (cria-tabuleiro)))
    (dotimes (y 18 b)
      (dotimes (x 10)
        (when (funcall cell-p y x)
          (tabuleiro-preenche! b y x))))))

(defun become (old new)
  "Give OLD the contents of NEW, which has the same representation."
  (etypecase old
    (cons (setf (car old) (car new) (cdr old) (cdr new)))
    (array (dotimes (index (array-total-size old))
             (setf (row-major-aref old index) (row-major-aref new index))))
    (hash-table (clrhash old)
                (maphash (lambda (key value) (setf (gethash key old) value)) new))
    ((or structure-object standard-object)
     (dolist (slot (#+clisp clos:class-slots #+sbcl sb-mop:class-slots (class-of old)))
       (let ((name (#+clisp clos:slot-definition-name #+sbcl sb-mop:slot-definition-name slot)))
         (setf (slot-value old name) (slot-value new name))))))
  old)

(defun array->tabuleiro (a)
  (board-where (lambda (y x) (aref a y x))))

(defun copia-tabuleiro (b)
  (board-where (lambda (y x) (filled-p b y x))))

(defun tabuleiro-remove-linha! (b row)
  (become b (board-where (lambda (y x) (filled-p b (if (< y row) y (1+ y)) x)))))

(defun tabuleiro->array (b)
  (let ((a (make-array '(18 10))))
    (dotimes (y 18 a)
      (dotimes (x 10)
        (setf (aref a y x) (filled-p b y x))))))

(defun tabuleiro-altura-coluna (b x)
  (loop for y from 17 downto 0 when (filled-p b y x) return (1+ y) finally (return 0)))

(defun tabuleiro-linha-completa-p (b y)
  (loop for x below 10 always (filled-p b y x)))

(defun tabuleiro-topo-preenchido-p (b)
  (loop for x below 10 thereis (filled-p b 17 x)))

(defun tabuleiros-iguais-p (b other)
  (loop for y below 18
        always (loop for x below 10 always (eq (filled-p b y x) (filled-p other y x)))))
