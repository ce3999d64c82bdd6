;;;; Relays. In a Lisp that explains failures, every call to the API goes through one,
;;;; even a call through a table that was filled as the file loaded. So a request can say
;;;; which functions are replaced, and can watch which ones really run.

(in-package :gabarito)

(defstruct relay
  name
  function                              ; what callers get
  own                                   ; the submission's definition, if it has one
  offers                                ; pairs of a source and a stand-in, the last defined first
  stand-in
  detour-p
  seen)                                 ; what has been said of it while watching

(defvar *relays* '())
(defvar *watching* nil "NIL, :QUIETLY or :ALOUD.")
(defvar *caller* nil "While watching, the innermost of the API's functions in progress.")
(defvar *detours* '() "The relays whose detours are in progress.")

(defun relay-named (name)
  (find name *relays* :key #'relay-name :test #'string=))

(defun note-entry (relay replaced)
  (let ((entry (if replaced :replaced *caller*)))
    (unless (member entry (relay-seen relay))
      (push entry (relay-seen relay))
      (when (eq *watching* :aloud)
        (if replaced
            (reply :replaced (list (relay-name relay)))
            (reply :entered (remove nil (list (relay-name relay) *caller*))))))))

(defun pass-on (relay arguments)
  ;; A detour can lead back to the function that it replaces. That call gets the submission's.
  (let ((stand-in (and (not (member relay *detours*)) (relay-stand-in relay))))
    (when *watching*
      (note-entry relay stand-in))
    (let ((*caller* (relay-name relay))
          (*detours* (if (and stand-in (relay-detour-p relay)) (cons relay *detours*) *detours*)))
      (apply (or stand-in (relay-own relay) (error 'undefined-function :name (relay-name relay)))
             arguments))))

(defun add-relay (name)
  (let ((relay (make-relay :name (intern name :cl-user))))
    (setf (relay-function relay) (lambda (&rest arguments) (pass-on relay arguments)))
    (push relay *relays*)))

(defun define (name function)
  (fmakunbound name)
  (setf (fdefinition name) function))

(defun definition (name)
  (and (fboundp name) (not (macro-function name)) (fdefinition name)))

(defun connect-relays (&key loaded)
  "Puts a relay before each new definition. A generic function waits until it is LOADED."
  (dolist (relay *relays*)
    (let ((own (definition (relay-name relay))))
      (when (and own
                 (not (eq own (relay-function relay)))
                 (or loaded (relay-stand-in relay) (not (typep own 'generic-function))))
        (setf (relay-own relay) own)
        (define (relay-name relay) (relay-function relay))))))

(defun stand-in (relay &optional source detail)
  "DETAIL is the text of a :CONSTANT, or how many definitions in SOURCE come later."
  (if (eq source :constant)
      (constantly (ignore-errors (first (read-forms detail "GABARITO-CASE"))))
      (cdr (nth (or detail 0) (remove source (relay-offers relay) :key #'car :test-not #'eq)))))

(defun choose-stand-ins (choices)
  "Each choice is a name, and the arguments for STAND-IN."
  (dolist (relay *relays*)
    (let ((choice (rest (assoc (relay-name relay) choices :test #'string=))))
      (setf (relay-stand-in relay) (apply #'stand-in relay choice)
            (relay-detour-p relay) (eq (first choice) :detours)))))

(defun hide-missing ()
  "Lets even #'NAME fail for a function that is neither defined nor replaced."
  (dolist (relay *relays*)
    (when (and (eq (definition (relay-name relay)) (relay-function relay))
               (not (or (relay-own relay) (relay-stand-in relay))))
      (fmakunbound (relay-name relay)))))

(defun note-missing (condition)
  (when (and *watching* (typep condition 'undefined-function))
    (let ((name (cell-error-name condition)))
      (reply :entered (if (consp name) (last name) (list name))))))

(defun bypass-relays ()
  "Spares the cost of the relays that have nothing to do."
  (dolist (relay *relays*)
    (let ((target (or (relay-stand-in relay) (relay-own relay))))
      (when (and target (not (relay-detour-p relay)))
        (define (relay-name relay) target)))))

(defun start-watching ()
  (setq *watching* :aloud)
  (dolist (relay *relays*)
    (setf (relay-seen relay) '())))

(defun called-while-loading ()
  (mapcar #'relay-name (remove-if-not #'relay-seen *relays*)))

(defconstant +most-calls-probed+ 40)

(defun heeds-p (function arguments value)
  "Whether FUNCTION gives anything but VALUE when one of its ARGUMENTS is nonsense."
  (or (null arguments)
      (loop for index below (length arguments)
            thereis (let ((changed (copy-list arguments)))
                      (setf (nth index changed) (gensym))
                      (handler-case (not (equalp (apply function changed) value))
                        (error () t))))))

(defun probe (relay)
  "Has RELAY say the first two values that it gives, and whether it heeds its arguments."
  (let ((function (or (relay-stand-in relay) (relay-own relay)))
        (given '())
        (calls 0))
    (flet ((heeded ()
             (setq calls +most-calls-probed+)
             (reply :heeded)))
      (setf (relay-stand-in relay)
            (lambda (&rest arguments)
              (let ((value (handler-bind ((error (lambda (condition)
                                                   (declare (ignore condition))
                                                   (reply :varied))))
                             (apply function arguments))))
                (unless (or (rest given) (member value given :test #'equalp))
                  (push value given)
                  (or (reply :gave value) (reply :varied)))
                (when (and (< (incf calls) +most-calls-probed+) (heeds-p function arguments value))
                  (heeded))
                value))))))
