;;;; Stand-ins: correct functions that a relay can call in place of the submission's.

(in-package :gabarito)

(defun package-for (source)
  "A package that shares only the assignment's names with the submission and with other sources."
  (let ((package (make-package (format nil "GABARITO-~A" source) :use '(:common-lisp))))
    (do-symbols (symbol "GABARITO-STAND-IN")
      (unless (find-symbol (symbol-name symbol) package)
        (import symbol package)))
    (lend-support package)
    (confine package)
    package))

(defun compile-in-place (name)
  (let ((function (definition name)))
    (when (and function (not (typep function '(or compiled-function generic-function))))
      (compile name))))

(defun learn (source text)
  "Evaluates TEXT, and keeps aside each definition that it gives a function of the API."
  (let ((package (package-for source)))
    (with-input-from-string (in text)
      (loop for form = (let ((*package* package)) (read in nil in))
            until (eq form in)
            do (let ((*package* package))
                 (ignore-errors (eval form)))
               (dolist (relay *relays*)
                 (compile-in-place (relay-name relay))
                 (let ((function (definition (relay-name relay))))
                   (when (and function (not (rassoc function (relay-offers relay))))
                     (push (cons source function) (relay-offers relay)))))))
    (mapc #'compile-in-place (defined-symbols package))
    (mapc #'fmakunbound (mapcar #'relay-name *relays*))))

(defun likeness (one other)
  "How many characters two names share at their starts and at their ends."
  (+ (or (mismatch one other) (length one))
     (- (length one) (or (mismatch one other :from-end t) 0))))

(defun pair-slots (wanted actual)
  "Pairs each WANTED name with the ACTUAL slot that serves for it, or with NIL if it is absent.
There are no pairs when it is unclear which slot serves for which."
  (let* ((spare (copy-list (set-difference actual wanted :test #'string=)))
         (pairs (loop for name in wanted
                      do (setq spare (sort spare #'> :key (lambda (slot) (likeness name (string slot)))))
                      collect (cons name (or (find name actual :test #'string=)
                                             (and spare (> (likeness name (string (first spare))) 2)
                                                  (pop spare))))))
         (unpaired (remove-if #'cdr pairs)))
    (cond ((or (null unpaired) (null spare)) pairs)
          ((or (rest unpaired) (rest spare)) '())
          (t (setf (cdr (first unpaired)) (first spare))
             pairs))))

(defun define-accessor (name slot)
  (unless (fboundp name)
    (setf (fdefinition name) (lambda (object) (slot-value object slot))
          (fdefinition `(setf ,name)) (lambda (value object) (setf (slot-value object slot) value)))))

(defun mend-structure (name constructor slot-names)
  "Offers a constructor for a structure whose slots are misspelt or absent. Compiled code has
the layout built in, so a misspelt slot gets a second name, and an absent one goes in a subtype."
  (let* ((type (intern name :cl-user))
         (relay (relay-named constructor))
         (pairs (pair-slots slot-names (class-slot-names (find-class type))))
         (absent (loop for pair in pairs
                       unless (cdr pair) collect (setf (cdr pair) (make-symbol (car pair)))))
         (make (gensym))
         (subtype (gensym))
         (keywords '()))
    (loop for (wanted . slot) in pairs
          do (define-accessor (intern (format nil "~A-~A" name wanted) :cl-user) slot)
             (push (cons (list type slot) (make-symbol wanted)) *right-names*)
             (push (cons (intern wanted :keyword) (intern (symbol-name slot) :keyword)) keywords))
    (when (or absent (notevery (lambda (pair) (eq (car pair) (cdr pair))) keywords))
      (eval `(defstruct (,subtype (:include ,type) (:constructor ,make)) ,@absent))
      (push (cons (list subtype) type) *right-names*)
      (compile-in-place make)
      (push (cons :mended
                  (lambda (&rest arguments)
                    (apply (if absent make (relay-own relay))
                           (loop for (key value) on arguments by #'cddr
                                 collect (or (cdr (assoc key keywords)) key)
                                 collect value))))
            (relay-offers relay)))))

(defun load-over-stand-ins (loader &key relays missing sources structures choices)
  "Calls LOADER with RELAYS in place, and with the stand-ins of CHOICES active."
  (mapc #'add-relay relays)
  (let ((*standard-output* (make-broadcast-stream)))
    (loop for (source text) on sources by #'cddr do (learn source text)))
  (choose-stand-ins choices)
  (dolist (relay (mapcar #'relay-named missing))
    (define (relay-name relay) (relay-function relay)))
  (let ((*watching* :quietly))
    (funcall loader))
  (connect-relays :loaded t)
  (dolist (structure structures)
    (ignore-errors (apply #'mend-structure structure))))
