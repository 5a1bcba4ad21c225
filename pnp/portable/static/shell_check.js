// Says why the file cannot run. It is written as in 2010, so that every browser can read it.

function pnpFail(title, remedy, details) {
  // The first reason is the cause of any others.
  if (document.getElementById("failure-title").textContent) return;
  var texts = { "failure-title": title, "failure-remedy": remedy, "failure-text": details || "" };
  for (var id in texts) document.getElementById(id).textContent = texts[id];
  if (details) document.getElementById("failure-details").removeAttribute("hidden");
  document.getElementById("failure").removeAttribute("hidden");
  document.getElementById("starting").setAttribute("hidden", "");
  document.getElementById("page").setAttribute("inert", "");
}

function pnpCannotStart(details, hadStarted) {
  var remedy = "Close other tabs, to give it more memory, and try again. If that does not help, open this file in an up-to-date Chrome or Firefox.";
  pnpFail(hadStarted ? "The toolkit has stopped" : "The toolkit could not start", "What you have saved is still there. " + remedy, String(details));
}

var pnpCanRun = Boolean(window.WebAssembly && window.Worker && window.Map && Map.groupBy && window.Promise && Promise.withResolvers);

if (!pnpCanRun) {
  pnpFail("This browser is too old for the toolkit", "Open this file in an up-to-date Chrome or Firefox: click it with the right button, and choose “Open with”.");
} else if (!window.isSecureContext) {
  pnpCanRun = false;
  pnpFail("The toolkit cannot run at this address", "Its address must begin with https. Or download this file, and open it from your own computer.");
}

// launch.js calls this.
var pnpPayload = function () {};
var pnpLauncher = pnpCanRun && new Promise(function (resolve) { pnpPayload = resolve; });

addEventListener("load", function () {
  if (!document.getElementById("end")) pnpFail("This file is not whole", "It was cut short on its way here. Download it or copy it again.");
});
