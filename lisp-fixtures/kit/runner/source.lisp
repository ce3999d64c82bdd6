;;;; Going through a Lisp file one form at a time, so that a broken form costs only itself.

(in-package :gabarito)

(defun form-start (text start)
  "The first position from START that is in no blank or comment, or NIL."
  (loop with blanks = '(#\Space #\Tab #\Newline #\Return #\Page)
        while (and start (< start (length text)))
        do (cond ((member (char text start) blanks) (incf start))
                 ((char= (char text start) #\;) (setq start (position #\Newline text :start start)))
                 (t (return start)))))

(defun next-definition (text start)
  "Where a line after START next begins with a parenthesis."
  (let ((found (search '(#\Newline #\() text :start2 start)))
    (and found (1+ found))))

(defun read-one (text start)
  "A list of the form at START, or NIL for a #| comment |#, and the position after it."
  (with-input-from-string (in text :start start)
    (let ((forms (if (eql (mismatch "#|" text :start2 start) 2)
                     (progn (read-char in)
                            (funcall (get-dispatch-macro-character #\# #\|) in (read-char in) nil)
                            '())
                     (let ((form (let ((*read-base* 10)) (read-preserving-whitespace in nil in))))
                       (and (not (eq form in)) (list form))))))
      (list forms (+ start (file-position in))))))

(defun map-forms (text on-form on-flaw)
  "Calls ON-FORM with each form of TEXT and its position, and ON-FLAW with what is wrong at a
position that cannot be read."
  (loop for start = (form-start text 0) then (form-start text end)
        with end = 0
        while (and start (not *interrupted*))
        do (multiple-value-bind (kind result)
               (if (char= (char text start) #\)) :stray (guard (lambda () (read-one text start))))
             (setq end (if (eq kind :value) (second result) (next-definition text start)))
             (cond ((eq kind :value) (dolist (form (first result)) (funcall on-form form start)))
                   ((eq kind :stray) (funcall on-flaw (message :stray-close) start))
                   ((typep result 'end-of-file) (funcall on-flaw (message :unclosed-form) start))
                   (t (funcall on-flaw (message :kit-unreadable :message (trouble kind result))
                               start))))))

(defun headed-p (form &rest operators)
  (and (consp form) (consp (rest form)) (member (first form) operators)))

(defun definitions (form)
  "FORM, and the forms in it that may be definitions."
  (cons form (and (headed-p form 'progn 'let 'let* 'flet 'labels 'macrolet 'eval-when 'when 'unless)
                  (loop for (inner) on (rest form) append (definitions inner)))))

(defun claims (text)
  "The names of the functions, of the methods and of the variables that TEXT seems to define."
  (let ((*package* (make-package "GABARITO-DRAFT" :use '(:common-lisp)))
        (*read-eval* nil)
        (forms '()))
    (map-forms text
               (lambda (form start)
                 (declare (ignore start))
                 (setq forms (append (definitions form) forms)))
               (constantly nil))
    (flet ((names (&rest definers)
             (loop for form in forms
                   when (and (apply #'headed-p form definers) (symbolp (second form)))
                     collect (symbol-name (second form)))))
      (values (names 'defun 'defmacro 'defgeneric)
              (names 'defmethod)
              (names 'defvar 'defparameter 'defconstant)))))

(defun name-at (text start)
  "What the form at START seems to define, even if it cannot be read."
  (let* ((line (subseq text start (position #\Newline text :start start)))
         (words (words (substitute-if #\Space (lambda (it) (find it "()")) line))))
    (and (eql (search "def" (first words) :test #'char-equal) 0) (second words))))

(defun hollow-p (form)
  "Whether FORM defines a function or a macro that does nothing, or only signals an error as the
skeleton's do. A method that does so may be the default among others."
  (and (headed-p form 'defun 'defmacro)
       (let* ((body (remove-if (lambda (it) (or (stringp it) (headed-p it 'declare))) (cdddr form)))
              (code (if (and (headed-p form 'defmacro) (headed-p (first body) 'quote))
                        (second (first body))
                        (first body))))
         (or (null body) (and (null (rest body)) (headed-p code 'error))))))

(defun evaluate-top-level (form)
  "Compiles the code in FORM as the course does, and evaluates it. Returns why the compiler
refused it, if it did."
  (cond ((headed-p form 'progn) (first (remove nil (mapcar #'evaluate-top-level (rest form)))))
        #+clisp
        ((headed-p form 'defun 'defmethod 'defstruct 'let 'let* 'flet 'labels)
         (funcall (compile nil `(lambda () ,form)))
         nil)
        (t (let ((refusal nil))
             (handler-bind (#+sbcl (sb-c:compiler-error (lambda (it) (setq refusal it))))
               (eval form))
             refusal))))
