;;;; Where CLISP and SBCL differ. Nothing here depends on the operating system.

(defpackage :gabarito
  (:use :common-lisp))

(in-package :gabarito)

(defmacro unlocked (form)
  #+clisp `(ext:without-package-lock () ,form)
  #+sbcl `(sb-ext:without-package-locks ,form))

(defmacro compiled (definition)
  "A DEFUN that runs often. CLISP would interpret it, and compiling them all would delay the start."
  `(progn ,definition
          #+clisp (unless (compiled-function-p #',(second definition))
                    (compile ',(second definition)))))

(defun command-line ()
  #+clisp ext:*args*
  #+sbcl (rest sb-ext:*posix-argv*))

(defvar *here* #+clisp (ext:default-directory) #+sbcl *default-pathname-defaults*
  "The folder that the student is in.")

(defun named-file (name)
  (merge-pathnames #+clisp name #+sbcl (sb-ext:parse-native-namestring name) *here*))

(defun name-from-here (file)
  (let ((short (enough-namestring file *here*)))
    #+clisp short
    #+sbcl (sb-ext:native-namestring short)))

(defun decode (bytes encoding)
  #+clisp (ext:convert-string-from-bytes bytes (ecase encoding
                                                 (:utf-8 charset:utf-8)
                                                 (:utf-16le charset:unicode-16-little-endian)
                                                 (:latin-1 charset:iso-8859-1)))
  #+sbcl (sb-ext:octets-to-string bytes :external-format encoding))

(defun console-shows-p (character)
  ;; In CLISP, output that goes to a file or a pipe has an encoding of its own.
  #+clisp (and (typep character custom:*terminal-encoding*)
               (every (lambda (stream)
                        (let ((encoding (stream-external-format stream)))
                          (or (eq encoding :default) (typep character encoding))))
                      (list *standard-output* *error-output*)))
  ;; SBCL may write UTF-8 whatever the locale says.
  #+sbcl (let ((locale (find-if #'plusp (mapcar #'sb-ext:posix-getenv '("LC_ALL" "LC_CTYPE" "LANG"))
                                :key #'length)))
           (and character (search "UTF" locale :test #'char-equal))))

(defun specialp (symbol)
  #+clisp (ext:special-variable-p symbol)
  #+sbcl (eq (sb-int:info :variable :kind symbol) :special))

(defun setf-place-p (symbol)
  (or (fboundp `(setf ,symbol))
      #+clisp (get symbol 'system::setf-expander)
      #+sbcl (sb-int:info :setf :expander symbol)))

(defun class-slot-names (class)
  (when (typep class 'standard-class)
    (#+clisp clos:finalize-inheritance #+sbcl sb-mop:finalize-inheritance class))
  #+clisp (mapcar #'clos:slot-definition-name (clos:class-slots class))
  #+sbcl (mapcar #'sb-mop:slot-definition-name (sb-mop:class-slots class)))

(defvar *exit* #+clisp #'ext:exit #+sbcl #'sb-ext:exit "The real one, which only the kit may call.")

(defun leave (status)
  #+clisp (funcall *exit* status)
  #+sbcl (funcall *exit* :code status :abort t))

(defun tame-the-lisp ()
  "Turns the ways out of a program, which are quitting and the debugger, into a throw to GUARD."
  ;; With --script, a full stack would be the end of SBCL.
  #+sbcl (setf (sb-alien:extern-alien "lose_on_corruption_p" sb-alien:int) 0)
  (dolist (name '(#+clisp ext:exit #+clisp ext:quit #+clisp ext:bye
                  #+sbcl sb-ext:exit #+sbcl sb-ext:quit))
    (unlocked (setf (fdefinition name)
                    (lambda (&rest arguments)
                      (declare (ignore arguments))
                      (throw 'escape :quit))))))

(defun enter-no-debugger (&rest arguments)
  ;; With a full heap, CLISP may enter the debugger without a condition.
  (throw 'escape (if (rest arguments) :debugger :memory)))

(defvar *interrupted* nil "Whether the student has pressed Ctrl-C.")

(defun escape (condition)
  (throw 'escape
    (typecase condition
      (storage-condition :memory)
      (#+clisp system::interrupt-condition #+sbcl sb-sys:interactive-interrupt
       (setq *interrupted* t)
       :interrupted)
      (t (values :error condition)))))

(defun go-past-lock (condition)
  "The course lets a file take a name of the Lisp's, and define a constant twice."
  (when (or #+sbcl (typep condition 'sb-ext:defconstant-uneql)
            (and (typep condition 'package-error)
                 (search "lock" (ignore-errors (princ-to-string condition)) :test #'char-equal)))
    (continue condition)))

(defun hush (warning)
  (let ((restart (find-restart 'muffle-warning warning)))
    (when restart
      (invoke-restart restart))))

(compiled
 (defun guard (function)
   "Calls FUNCTION with no keyboard and no screen. Returns :VALUE and the value, :ERROR and the
condition, or else :MEMORY, :TIMEOUT, :QUIT, :DEBUGGER or :INTERRUPTED."
   (let* ((nowhere (make-two-way-stream (make-concatenated-stream) (make-broadcast-stream)))
          (*standard-input* nowhere) (*standard-output* nowhere) (*error-output* nowhere)
          (*trace-output* nowhere) (*query-io* nowhere) (*debug-io* nowhere) (*terminal-io* nowhere)
          (#+clisp ext:*break-driver* #+sbcl sb-ext:*invoke-debugger-hook* #'enter-no-debugger)
          (kind :memory)
          (result nil))
     (block guard
       ;; CLISP meets a full stack by unwinding it, which no handler sees.
       (unwind-protect
            (multiple-value-setq (kind result)
              (catch 'escape
                (handler-bind ((error #'go-past-lock) (serious-condition #'escape) (warning #'hush))
                  (values :value (funcall function)))))
         (return-from guard (values kind result)))))))
